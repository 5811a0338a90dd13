#include "text/LinkText.h"

#include "text/NameList.h"

namespace lian {

using namespace link;

QString LinkText::prize(link::Item item)
{
    const std::array sentences{tr("The combo earns a hint!"), tr("The combo earns a shuffle!"),
                               tr("The combo earns a bomb!")};
    return sentences[static_cast<std::size_t>(item)];
}

QString LinkText::task(Goal goal, int left)
{
    switch (goal.kind) {
    case Goal::Kind::Clear:
        break;
    case Goal::Kind::Keys:
        return tr("Link the two keys");
    case Goal::Kind::Ice:
        return tr("Ice to break: %1").arg(left);
    case Goal::Kind::Collect:
        return tr("Starred pairs to collect: %1").arg(left);
    case Goal::Kind::Combo:
        return tr("Reach a combo of %1").arg(goal.count);
    }
    return tr("%n pair(s) left", nullptr, left);
}

QString LinkText::name(Goal::Kind goal)
{
    const std::array names{tr("Clear the board"), tr("Link the two keys"), tr("Break all the ice"),
                           tr("Collect the starred tiles"), tr("Reach a combo")};
    return names[static_cast<std::size_t>(goal)];
}

QString LinkText::name(Shift shift)
{
    switch (shift) {
    case Shift::None:
        return tr("No shift");
    case Shift::Down:
        return tr("Down");
    case Shift::Up:
        return tr("Up");
    case Shift::Left:
        return tr("Left");
    case Shift::Right:
        return tr("Right");
    case Shift::SplitVertical:
        return tr("Split up and down");
    case Shift::SplitHorizontal:
        return tr("Split left and right");
    case Shift::GatherVertical:
        return tr("Gather from top and bottom");
    case Shift::GatherHorizontal:
        return tr("Gather from the sides");
    case Shift::ShearHorizontal:
        return tr("Top left, bottom right");
    case Shift::ShearVertical:
        return tr("Left down, right up");
    case Shift::Outward:
        return tr("Outward");
    case Shift::Inward:
        return tr("Inward");
    }
    Q_UNREACHABLE();
}

QString LinkText::describe(const LayoutError &error)
{
    if (error.line == 0)
        return causeOf(error);
    return tr("Line %1: %2").arg(QString::number(error.line), causeOf(error));
}

QString LinkText::causeOf(const LayoutError &error)
{
    using Cause = LayoutError::Cause;
    const QString text = QString::fromStdString(error.text);
    const QString found = QString::number(error.found);
    const QString limit = QString::number(error.limit);
    switch (error.cause) {
    case Cause::NoRows:
        return tr("The board has no rows.");
    case Cause::TooManyRows:
        return tr("Too many rows. A board is at most %1×%1.").arg(maxSide);
    case Cause::TooManyColumns:
        return tr("Too many columns. A board is at most %1×%1.").arg(maxSide);
    case Cause::RaggedRow:
        return tr("This row has a length of %1, but the first row has %2.").arg(found, limit);
    case Cause::BadCell:
        return tr("“%1” is not a cell. Write a kind from 1 to %2, “.”, “#”, “?”, “K” or “L”, with "
                  "spaces between cells. A tile may end in “*”, “~” or “+”.")
            .arg(text, QString::number(maxKind));
    case Cause::TwoSuffixes:
        return tr("“%1” has two suffixes, and a tile can have only one.").arg(text);
    case Cause::KeyCount:
        return describe(DealError{DealError::Cause::KeyCount, error.found});
    case Cause::LockWithoutKeys:
        return describe(DealError{DealError::Cause::KeyCount, 0});
    case Cause::OddKind:
        return tr("Kind %1 has an odd number of tiles (%2).").arg(text, found);
    case Cause::BlankInBoard:
        return tr("“?” belongs in a layout. Deal the layout to get a board.");
    case Cause::UnknownKey:
        return tr("Unknown key “%1”.").arg(text);
    case Cause::RepeatedKey:
        return tr("The key “%1” is given twice.").arg(text);
    case Cause::UnknownShift:
        return tr("Unknown shift “%1”. The shifts are: %2.").arg(text, nameList<Shift>());
    case Cause::UnknownEdge:
        return tr("Unknown edge “%1”. The edges are: %2.").arg(text, nameList<Edge>());
    case Cause::UnknownGoal:
        return tr("Unknown goal “%1”. The goals are: %2. The last two take a number.")
            .arg(text, nameList<Goal::Kind>());
    case Cause::BadNumber:
        return tr("“%1” takes a whole number from 0 to %2.").arg(text, limit);
    case Cause::NotYesOrNo:
        return tr("“%1” takes “yes” or “no”.").arg(text);
    case Cause::NewerVersion:
        return tr("The file is of version “%1”, and this Lian reads only up to version %2.")
            .arg(text, QString::number(linkFileVersion));
    }
    Q_UNREACHABLE();
}

QString LinkText::describe(const DealError &error)
{
    using Cause = DealError::Cause;
    const int row = error.cell.y + 1;
    const int column = error.cell.x + 1;
    switch (error.cause) {
    case Cause::NoTiles:
        return tr("The layout has no tiles.");
    case Cause::OddTileCount:
        return tr("The number of tiles is odd (%1), so one would be left over.").arg(error.count);
    case Cause::TooManyKinds:
        return tr("Too many kinds. These tiles have room for at most %1.").arg(error.count);
    case Cause::TooFewBlanks:
        return tr("Too few tiles are dealt to partner the fixed tiles that have no twin (%1).")
            .arg(error.count);
    case Cause::NotAtRest:
        return tr("The tile in row %1, column %2 would slide at once under this shift. Hold it "
                  "with a wall, or fill the gap.")
            .arg(row)
            .arg(column);
    case Cause::Unreachable:
        return tr("Walls cut the tile in row %1, column %2 off from every other tile.")
            .arg(row)
            .arg(column);
    case Cause::KeyCount:
        return error.count == 0 ? tr("There is a lock, but no keys to open it.")
                                : tr("There must be exactly two keys, not %1.").arg(error.count);
    case Cause::IceNeverBreaks:
        return tr("The ice in row %1, column %2 could never break: no tile beside it can go first.")
            .arg(row)
            .arg(column);
    case Cause::NoSuchGoal:
        return tr("The layout lacks the keys, the ice or the tiles that its goal needs.");
    case Cause::Impossible:
        return tr("No deal of this layout can be cleared.");
    case Cause::NoneFound:
        return tr("No deal that can be cleared was found. Try fewer walls or fixed tiles.");
    }
    Q_UNREACHABLE();
}

QString LinkText::describe(CodeError error)
{
    switch (error) {
    case CodeError::BadCharacter:
        return tr("A game code has only digits, hyphens and letters other than U.");
    case CodeError::Mistyped:
        return tr("This is not a game code. Check it for a wrong or missing character.");
    case CodeError::NewerVersion:
        return tr("This game code is mistyped, or is from a newer version of Lian.");
    }
    Q_UNREACHABLE();
}

} // namespace lian

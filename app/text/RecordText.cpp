#include "text/RecordText.h"

namespace lian {

using namespace gomoku;

QString RecordText::describe(const RecordFault &fault)
{
    const QString place = QString::number(fault.place);
    switch (fault.unit) {
    case RecordFault::Unit::Line:
        return tr("Line %1: %2").arg(place, cause(fault));
    case RecordFault::Unit::Byte:
        return tr("Byte %1: %2").arg(place, cause(fault));
    case RecordFault::Unit::Nowhere:
        break;
    }
    return cause(fault);
}

QString RecordText::cause(const RecordFault &fault)
{
    using Cause = RecordFault::Cause;
    switch (fault.cause) {
    case Cause::Empty:
        return tr("There is no game or move in it.");
    case Cause::Foreign:
        return tr("“%1” does not belong in a Gomoku record. Lian reads SGF, .psq, .lib, .pos, "
                  ".sav, .rif, .rec, PlayOK's games "
                  "and moves such as h8i9g7.")
            .arg(fault.detail);
    case Cause::Truncated:
        return tr("The record breaks off before its end.");
    case Cause::BadPoint:
        return tr("“%1” is not a point on the board.").arg(fault.detail);
    case Cause::BadSize:
        return tr("The board’s size is “%1”. It must be square, from 9 to 22.").arg(fault.detail);
    case Cause::TooLarge:
        return tr("The record is larger than %1 MiB, the limit for its format.").arg(fault.detail);
    case Cause::TooManyMoves:
        return tr("The file has more than %1 moves.").arg(fault.detail);
    case Cause::TooManyGames:
        return tr("The file has more than %1 games.").arg(fault.detail);
    case Cause::TooDeep:
        return tr("Variations are nested more than %1 deep.").arg(fault.detail);
    case Cause::BadXml:
        return tr("The XML is broken: %1").arg(fault.detail);
    case Cause::NoMovesInAddress:
        return tr("This address does not hold the moves, and Lian fetches nothing. Save the game "
                  "from the site, and open that file.");
    }
    return {};
}

QString RecordText::dropped(const DroppedMove &first, int game, int others)
{
    QString text = cause(first);
    if (game > 0)
        text = tr("Game %1: %2").arg(QString::number(game), text);
    if (others > 0)
        text += u' ' + tr("%n more line(s) had to be cut short.", nullptr, others);
    return text;
}

QString RecordText::cause(const DroppedMove &move)
{
    const auto because = [&move](const QString &reason) {
        return tr("Move %1 (%2) and what follows it were dropped: %3.")
            .arg(QString::number(move.number), move.name, reason);
    };
    switch (move.cause) {
    case DropCause::Occupied:
        return because(tr("the point is occupied"));
    case DropCause::OffBoard:
        return because(tr("the point is off the board"));
    case DropCause::GameOver:
        return because(tr("the game was already over"));
    case DropCause::PassNotAllowed:
        return because(tr("only Renju allows a pass"));
    case DropCause::OutOfTurn:
        return because(tr("it was the other colour’s turn"));
    case DropCause::NotAPoint:
        return because(tr("that is not a point"));
    case DropCause::LateSetup:
        break;
    }
    return tr("Stones can be set up only at the start. A line that sets them up later was dropped "
              "from move %1.")
        .arg(move.number);
}

QString RecordText::damaged(const RecordFault &first, int game, int others)
{
    QString text =
        tr("Game %1 could not be read whole. %2").arg(QString::number(game), describe(first));
    if (others > 0)
        text += u' ' + tr("Nor could %n more game(s).", nullptr, others);
    return text;
}

QString RecordText::aboutGames(const QList<int> &games, const QString &text)
{
    constexpr int mostListed = 8;
    QStringList listed;
    for (const int game : games.mid(0, mostListed))
        listed << QString::number(game);
    if (games.size() > mostListed)
        listed << "…";
    return tr("Game %1: %2").arg(listed.join(tr(", ")), text);
}

QString RecordText::twoResults(const QList<int> &games)
{
    return aboutGames(
        games, tr("The Result tag and the result after the moves disagree, so neither was taken."));
}

QString RecordText::unknownPlayer(const QList<int> &games)
{
    return aboutGames(games,
                      tr("A player’s entry is missing or broken, so the name was left empty."));
}

QString RecordText::misfit(const QString &encoding)
{
    return tr("Some text is not valid %1, so names and comments may look wrong. Choose the "
              "encoding that the file was written in.")
        .arg(encoding);
}

QString RecordText::alsoUtf8(const QString &declared)
{
    return tr("The file says that it is in %1, but it is valid UTF-8 too. If names and comments "
              "look wrong, choose the encoding.")
        .arg(declared);
}

QString RecordText::unknownEncoding(const QString &encoding)
{
    return tr("The encoding “%1” is not available, so the text was read as UTF-8.").arg(encoding);
}

QString RecordText::unterminated()
{
    return tr("The end code is missing, so the record may have been cut short.");
}

QString RecordText::cannotRead(const QString &reason)
{
    return tr("The file cannot be read: %1").arg(reason);
}

QString RecordText::wouldNotOpen(const QString &reason)
{
    return tr("Lian would not be able to open it again. %1").arg(reason);
}

QString RecordText::beyondPsq()
{
    return tr("A .psq file cannot hold passes or a set-up position. Use SGF.");
}

QString RecordText::beyondRenLib()
{
    return tr("A .lib file holds only a 15×15 board that starts empty, with Black to move.");
}

QString RecordText::beyondEncoding(const QString &text, const QString &encoding)
{
    constexpr qsizetype longest = 30;
    return tr("%1 cannot hold all the characters of “%2”. Choose another encoding.")
        .arg(encoding, text.simplified().left(longest));
}

QString RecordText::leftOut(const QString &suffix, const QList<RecordPart> &parts)
{
    const std::array names{tr("the other games"),
                           tr("the variations"),
                           tr("the comments"),
                           tr("the event"),
                           tr("the date"),
                           tr("the result"),
                           tr("the opening rule"),
                           tr("the rule"),
                           tr("labels and other properties"),
                           tr("the players’ names"),
                           tr("SGF’s other properties")};
    QStringList listed;
    for (const RecordPart part : parts)
        listed << names[static_cast<std::size_t>(part)];
    //: Between the items of a list.
    return tr("A .%1 file has no place for these: %2.").arg(suffix, listed.join(tr(", ")));
}

QString RecordText::describe(RewriteLoss loss)
{
    switch (loss) {
    case RewriteLoss::Encoding:
        return tr("Lian saves text as UTF-8, and this file may be in another encoding.");
    case RewriteLoss::OtherGames:
        return tr("It holds other games too.");
    case RewriteLoss::Moves:
        return tr("It has moves that Lian could not read.");
    case RewriteLoss::Notes:
        return tr("It has notes around the game.");
    case RewriteLoss::Details:
        break;
    }
    return tr("It has details that Lian does not keep.");
}

QString RecordText::lostProperties(const QStringList &names)
{
    constexpr int mostListed = 8;
    constexpr int longestName = 12;
    QStringList listed;
    for (const QString &name : names.mid(0, mostListed))
        listed << name.left(longestName);
    if (names.size() > mostListed)
        listed << "…";
    return tr("Lian would drop or change these SGF properties: %1.").arg(listed.join(tr(", ")));
}

QString RecordText::result(RecordResult result)
{
    if (result.winner == Stone::None)
        return tr("Draw");
    const bool black = result.winner == Stone::Black;
    switch (result.by) {
    case RecordResult::By::Resignation:
        return black ? tr("Black wins by resignation") : tr("White wins by resignation");
    case RecordResult::By::Time:
        return black ? tr("Black wins on time") : tr("White wins on time");
    case RecordResult::By::Play:
        break;
    }
    return black ? tr("Black wins") : tr("White wins");
}

} // namespace lian

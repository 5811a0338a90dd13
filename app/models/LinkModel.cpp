#include "models/LinkModel.h"

#include "play/LevelEditor.h"
#include "play/LinkController.h"

namespace lian {
namespace {

Grid<LinkCell> unmarked(const Grid<link::Cell> &board)
{
    Grid<LinkCell> cells(board.width(), board.height());
    for (const Point point : board.points())
        cells[point].content = board[point];
    return cells;
}

} // namespace

LinkModel::LinkModel(const LinkController &game, int place, KindName kindName)
    : m_kindName(std::move(kindName))
{
    connect(&game, &LinkController::changed, this, [this, &game, place] { read(game, place); });
    read(game, place);
}

LinkModel::LinkModel(const LevelEditor &editor, KindName kindName)
    : m_kindName(std::move(kindName))
{
    const auto read = [this, &editor] { setCells(unmarked(editor.layout().cells)); };
    connect(&editor, &LevelEditor::changed, this, read);
    read();
}

void LinkModel::read(const LinkController &game, int place)
{
    const Seat owner = game.match().seatAfter(game.seat(), place);
    const link::GameState &state = game.match().state(owner);
    Grid<LinkCell> cells(state.board().width(), state.board().height());
    for (const Point point : cells.points()) {
        LinkCell &cell = cells[point];
        cell.content = game.shownCell(owner, point);
        cell.isSelected = place == 0 && point == game.selection();
        if (cell.content.trait() == link::Trait::FaceDown) // The view is not told what it hides.
            cell.content = cell.isSelected ? cell.content.with(link::Trait::None)
                                           : link::Cell::blank().with(link::Trait::FaceDown);
        cell.isStarred =
            state.goal().kind == link::Goal::Kind::Collect && state.goal().wants(cell.content);
    }
    if (place > 0) {
        setCells(std::move(cells));
        return;
    }
    if (const std::optional<link::Move> hint = game.hint())
        cells[hint->first].isHinted = cells[hint->second].isHinted = true;
    if (const std::optional<link::Move> pair = game.suggestion())
        cells[pair->first].isSuggested = cells[pair->second].isSuggested = true;
    for (const Point point : game.twins())
        cells[point].isTwin = true;
    setCells(std::move(cells));
}

QVariant LinkModel::cellData(Point point, const LinkCell &cell, int role) const
{
    switch (role) {
    case ContentRole:
        return QVariant::fromValue(cell.content);
    case SelectedRole:
        return cell.isSelected;
    case StarredRole:
        return cell.isStarred;
    case MarkedRole:
        return cell.isHinted || cell.isSuggested || cell.isTwin;
    case Qt::AccessibleTextRole:
        return describe(point, cell);
    default:
        return {};
    }
}

QString LinkModel::nameOf(link::Cell content) const
{
    if (content.isTile())
        return content.isKey() ? tr("key") : m_kindName(content.kind());
    if (content.isSolid())
        return content.isLock() ? tr("lock") : tr("wall");
    return content.isBlank() ? tr("tile") : tr("empty");
}

QString LinkModel::describe(Point point, const LinkCell &cell) const
{
    QStringList parts{nameOf(cell.content)};
    if (const link::Trait trait = cell.content.trait(); trait != link::Trait::None)
        parts << QStringList{tr("in ice"), tr("face down"),
                             tr("with a clock")}[static_cast<int>(trait) - 1];
    if (cell.isStarred)
        parts << tr("starred");
    if (cell.isSelected)
        parts << tr("selected");
    if (cell.isHinted || cell.isSuggested)
        parts << tr("hint");
    if (cell.isTwin)
        parts << tr("twin");
    parts << tr("row %1, column %2").arg(point.y + 1).arg(point.x + 1);
    return parts.join(", ");
}

} // namespace lian

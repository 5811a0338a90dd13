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

LinkModel::LinkModel(const LinkController &game, Board board, KindName kindName)
    : m_kindName(std::move(kindName))
{
    connect(&game, &LinkController::changed, this, [this, &game, board] { read(game, board); });
    read(game, board);
}

LinkModel::LinkModel(const LevelEditor &editor, KindName kindName)
    : m_kindName(std::move(kindName))
{
    const auto read = [this, &editor] { setCells(unmarked(editor.layout().cells)); };
    connect(&editor, &LevelEditor::changed, this, read);
    read();
}

void LinkModel::read(const LinkController &game, Board board)
{
    if (board == Board::NextSeat) {
        setCells(unmarked(game.match().state(game.match().seatAfter(game.seat())).board().cells()));
        return;
    }
    Grid<LinkCell> cells = unmarked(game.state().board().cells());
    if (const std::optional<Point> selected = game.selection())
        cells[*selected].isSelected = true;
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
    case MarkedRole:
        return cell.isHinted || cell.isSuggested || cell.isTwin;
    case Qt::AccessibleTextRole:
        return describe(point, cell);
    default:
        return {};
    }
}

QString LinkModel::describe(Point point, const LinkCell &cell) const
{
    QStringList parts;
    if (cell.content.isTile())
        parts << m_kindName(cell.content.kind());
    else if (cell.content.isBlank())
        parts << tr("tile");
    else
        parts << (cell.content.isWall() ? tr("wall") : tr("empty"));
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

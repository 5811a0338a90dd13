#include "models/LinkModel.h"

namespace lian {

LinkModel::LinkModel(std::function<QString(int)> kindName, QObject *parent)
    : GridModel(parent)
    , m_kindName(std::move(kindName))
{
}

void LinkModel::setBoard(const Grid<link::Cell> &board, const LinkMarks &marks)
{
    Grid<LinkCell> cells(board.width(), board.height());
    for (const Point point : board.points())
        cells[point] = {board[point], point == marks.selected};
    for (const Point point : marks.hinted)
        cells[point].isHinted = true;
    for (const Point point : marks.twins)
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
        return cell.isHinted || cell.isTwin;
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
    if (cell.isHinted)
        parts << tr("hint");
    if (cell.isTwin)
        parts << tr("twin");
    parts << tr("row %1, column %2").arg(point.y + 1).arg(point.x + 1);
    return parts.join(", ");
}

} // namespace lian

#include "models/GomokuModel.h"

#include "gomoku/Notation.h"

using namespace lian::gomoku;

namespace lian {

void GomokuModel::setPosition(const GameState &state, std::optional<Point> hint)
{
    const Board &board = state.board();
    Grid<GomokuCell> cells(board.size(), board.size());
    int number = 0;
    for (const Move move : state.moves()) {
        ++number;
        if (move)
            cells[*move] = {board.at(*move), number, std::cmp_equal(number, state.moves().size())};
    }
    for (const Point point : state.forbiddenPoints())
        cells[point].isForbidden = true;
    if (hint)
        cells[*hint].isHinted = true;
    setCells(std::move(cells));
}

QVariant GomokuModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (role != Qt::DisplayRole)
        return {};
    return orientation == Qt::Horizontal ? QString(QLatin1Char(columnLetter(section)))
                                         : QString::number(rowNumber(section, rowCount()));
}

QVariant GomokuModel::cellData(Point point, const GomokuCell &cell, int role) const
{
    switch (role) {
    case StoneRole:
        return QVariant::fromValue(cell.stone);
    case MoveNumberRole:
        return cell.moveNumber;
    case LastMoveRole:
        return cell.isLastMove;
    case ForbiddenRole:
        return cell.isForbidden;
    case HintRole:
        return cell.isHinted;
    case Qt::AccessibleTextRole:
        return describe(point, cell);
    default:
        return {};
    }
}

QString GomokuModel::describe(Point point, const GomokuCell &cell) const
{
    QStringList parts{QString::fromStdString(formatMove(point, rowCount()))};
    if (cell.stone == Stone::None)
        parts << tr("empty");
    else
        parts << (cell.stone == Stone::Black ? tr("black stone") : tr("white stone"));
    if (cell.isLastMove)
        parts << tr("last move");
    if (cell.isForbidden)
        parts << tr("forbidden");
    if (cell.isHinted)
        parts << tr("hint");
    return parts.join(", ");
}

} // namespace lian

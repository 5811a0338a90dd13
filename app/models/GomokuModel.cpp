#include "models/GomokuModel.h"

#include "gomoku/Notation.h"

using namespace lian::gomoku;

namespace lian {

GomokuModel::GomokuModel(const GameState &state, const GomokuMarks &marks)
    : m_state([&state]() -> auto & { return state; })
    , m_marks([marks] { return marks; })
{
    refresh();
}

void GomokuModel::refresh()
{
    const GameState &state = m_state();
    const GomokuMarks &marks = m_shownMarks = m_marks();
    const Board &board = state.board();
    Grid<GomokuCell> cells(board.size(), board.size());
    for (const Point point : board.points())
        cells[point].stone = board.at(point);
    int number = 0;
    for (const Move move : state.moves()) {
        ++number;
        if (move)
            cells[*move] = {board.at(*move), std::max(number - marks.firstNumber + 1, 0),
                            std::cmp_equal(number, state.moves().size())};
    }
    for (const auto &[point, stone] : marks.faint)
        cells[point] = {.faintStone = stone};
    for (const review::Row &row : marks.rows) {
        for (const Point point : row.stones)
            cells[point].row = std::max(cells[point].row, std::optional(row.kind));
    }
    for (const Point point : board.points()) {
        cells[point].isInArea = marks.area && marks.area->contains(point);
        cells[point].isInZone = marks.zone && marks.zone->contains(board, point);
    }
    for (const Point point : marks.forbidden ? *marks.forbidden : state.forbiddenPoints())
        cells[point].isForbidden = true;
    if (marks.hint)
        cells[*marks.hint].isHinted = true;
    number = 0;
    for (const Point point : marks.line) {
        cells[point].lineStone = number % 2 == 0 ? marks.lineStarter : opposite(marks.lineStarter);
        cells[point].lineNumber = ++number;
    }
    for (const auto &[point, label] : marks.labels)
        cells[point].label = label;
    for (const auto &[point, mark] : marks.authors)
        cells[point].authorsMark = mark;
    for (const auto &[point, branch] : marks.branches)
        cells[point].branch = branch;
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
    case LineStoneRole:
        return QVariant::fromValue(cell.lineStone);
    case LineNumberRole:
        return cell.lineNumber;
    case LabelRole:
        return QVariant::fromValue(cell.label);
    case AuthorsMarkRole:
        return QVariant::fromValue(cell.authorsMark);
    case BranchRole:
        return QVariant::fromValue(cell.branch);
    case ZoneRole:
        return cell.isInZone;
    case FaintStoneRole:
        return QVariant::fromValue(cell.faintStone);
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
    if (cell.isInZone)
        parts << tr("allowed");
    if (cell.isInArea)
        parts << tr("in the hint’s area");
    if (cell.row >= review::Row::Kind::OpenThree && cell.row != review::Row::Kind::Five)
        parts << (cell.row == review::Row::Kind::OpenThree ? tr("in an open three")
                                                           : tr("in a four"));
    if (cell.lineNumber > 0)
        parts << tr("move %1 of the line").arg(cell.lineNumber);
    if (!cell.label.spoken.isEmpty())
        parts << cell.label.spoken;
    if (!cell.authorsMark.label.isEmpty())
        parts << tr("labelled %1").arg(cell.authorsMark.label);
    if (const auto shape = static_cast<std::size_t>(cell.authorsMark.shape); shape > 0)
        parts << std::array{tr("triangle"), tr("square"), tr("circle"), tr("cross")}[shape - 1];
    if (cell.branch != Branch::None)
        parts << std::array{
            tr("main line"), tr("variation"),
            tr("known from another line")}[static_cast<std::size_t>(cell.branch) - 1];
    return parts.join(", ");
}

} // namespace lian

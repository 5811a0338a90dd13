#include "Boards.h"

#include <QTest>

using namespace lian;
using namespace lian::link;
using namespace lian::test;

namespace {

using Cost = std::pair<int, int>; // Straight parts, then length.

bool isFree(const LinkBoard &board, Point p)
{
    if (board.contains(p))
        return board[p].isEmpty();
    return board.edge() == Edge::Open && p.x >= -1 && p.y >= -1 && p.x <= board.width()
           && p.y <= board.height();
}

/// Walks every path of up to three parts, a cell at a time.
void walk(const LinkBoard &board, Point from, Point to, Cost cost, std::optional<Cost> &best)
{
    if (++cost.first > 3)
        return;
    for (const Point step : {Point{1, 0}, Point{-1, 0}, Point{0, 1}, Point{0, -1}}) {
        Cost here = cost;
        Point p = from + step;
        for (++here.second; isFree(board, p); p = p + step, ++here.second)
            walk(board, p, to, here, best);
        if (p == to && (!best || here < *best))
            best = here;
    }
}

/// Empty if the path is not straight parts through free cells.
std::optional<Cost> costOf(const LinkBoard &board, const Path &path)
{
    Cost cost;
    for (std::size_t i = 1; i < path.size(); ++i, ++cost.first) {
        const Point offset = path[i] - path[i - 1];
        const Point step{std::clamp(offset.x, -1, 1), std::clamp(offset.y, -1, 1)};
        if ((step.x == 0) == (step.y == 0))
            return std::nullopt;
        for (Point p = path[i - 1]; p != path[i]; ++cost.second) {
            p = p + step;
            if (p != path.back() && !isFree(board, p))
                return std::nullopt;
        }
    }
    return cost;
}

} // namespace

class PathsTest : public QObject
{
    Q_OBJECT

private slots:
    void goesRoundTheOutsideOnlyIfTheEdgeIsOpen()
    {
        const Move move{{0, 0}, {2, 0}};
        QCOMPARE(*findPath(boardOf("1 # 1/# # #"), move), (Path{{0, 0}, {0, -1}, {2, -1}, {2, 0}}));
        QVERIFY(!findPath(boardOf("edge: closed/1 # 1/# # #"), move));
    }

    void reachesTheRingOfTheLargestBoard()
    {
        Grid<Cell> cells(maxSide, maxSide, Cell::wall());
        cells[{39, 0}] = cells[{39, 39}] = Cell::tile(maxKind);
        QCOMPARE(*findPath(LinkBoard(cells), {{39, 0}, {39, 39}}),
                 (Path{{39, 0}, {40, 0}, {40, 39}, {39, 39}}));
    }

    void keepsKindsThatShareABucketApart()
    {
        QCOMPARE(linkablePairs(boardOf("1 129 1 129")).size(), 2U);
    }

    void agreesWithASlowSearch()
    {
        Random random(1);
        for (int round = 0; round < 300; ++round) {
            const int width = 1 + random.below(8);
            const int height = 1 + random.below(8);
            const int pairs = random.below(width * height / 2 + 1);
            const LinkBoard board = randomBoard(random, width, height, pairs, 3);
            std::vector<Move> expected;
            for (const Point a : board.points()) {
                for (const Point b : board.hasTileAt(a) ? board.twinsOf(a) : Path()) {
                    std::optional<Cost> best;
                    walk(board, a, b, {}, best);
                    const std::optional<Path> path = findPath(board, {a, b});
                    QCOMPARE(path.has_value(), best.has_value());
                    QVERIFY(!path || (path->front() == a && path->back() == b));
                    QVERIFY(!path || costOf(board, *path) == best);
                    if (best && a < b)
                        expected.push_back({a, b});
                }
            }
            QCOMPARE(linkablePairs(board), expected);
        }
    }
};

QTEST_APPLESS_MAIN(PathsTest)
#include "PathsTest.moc"

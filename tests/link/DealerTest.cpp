#include "link/Dealer.h"
#include "Boards.h"
#include "link/Rehearsal.h"
#include "link/Setup.h"

#include <QTest>

#include <set>

using namespace lian;
using namespace lian::link;
using namespace lian::test;

using Cause = DealError::Cause;

namespace {

int equalNeighbours(const LinkBoard &board)
{
    int count = 0;
    for (const Point p : board.points()) {
        for (const Point next : {p + Point{1, 0}, p + Point{0, 1}})
            count += board.hasTileAt(next) && board[next] == board[p] ? 1 : 0;
    }
    return count;
}

std::multiset<int> kindsOf(const LinkBoard &board)
{
    std::multiset<int> kinds;
    for (const Point p : board.points()) {
        if (board.hasTileAt(p))
            kinds.insert(board[p].kind());
    }
    return kinds;
}

} // namespace

class DealerTest : public QObject
{
    Q_OBJECT

private slots:
    void dealsCanBeClearedAndDoNotLookArranged_data()
    {
        QTest::addColumn<Shift>("shift");
        QTest::addColumn<Edge>("edge");
        for (const Shift shift : allValues<Shift>()) {
            for (const Edge edge : allValues<Edge>())
                QTest::newRow(std::string(nameOf(shift)).append(", ").append(nameOf(edge)).c_str())
                    << shift << edge;
        }
    }

    void dealsCanBeClearedAndDoNotLookArranged()
    {
        QFETCH(Shift, shift);
        QFETCH(Edge, edge);
        // 263 pairs of neighbours, each equal in 3 of 143 uniform shuffles.
        constexpr double uniform = 263 * 3.0 / 143;
        constexpr int deals = 20;
        const Layout layout =
            layoutOf(Setup{.rows = 9, .columns = 16, .shift = shift, .edge = edge});
        int total = 0;
        for (int seed = 0; seed < deals; ++seed) {
            const Deal dealt = *deal(layout, seed);
            QVERIFY(clears(dealt.board, dealt.solution));
            QCOMPARE(kindsOf(dealt.board).count(seed + 1), 4U);
            QVERIFY(equalNeighbours(dealt.board) <= 1.5 * uniform);
            total += equalNeighbours(dealt.board);
        }
        QVERIFY(total >= 0.7 * uniform * deals);
    }

    void kinderDealsHaveMorePairsSideBySide()
    {
        Layout layout = layoutOf(setupOf(Preset::Easy));
        std::array<int, 2> totals{};
        for (int seed = 0; seed < 40; ++seed) {
            layout.kinder = seed % 2 == 1;
            const Deal dealt = *deal(layout, seed);
            QVERIFY(clears(dealt.board, dealt.solution));
            totals[seed % 2] += equalNeighbours(dealt.board);
        }
        QVERIFY(totals[1] > totals[0] * 3 / 2);
    }

    void keepsWallsAndFixedTiles()
    {
        const Layout layout = layoutOf("9 ? ? ./? # 1 ?/? ? 1 ?");
        for (int seed = 0; seed < 50; ++seed) {
            const Deal dealt = *deal(layout, seed);
            QVERIFY(clears(dealt.board, dealt.solution));
            for (const Point p : layout.cells.points())
                QVERIFY(layout.cells[p].isBlank() || dealt.board[p] == layout.cells[p]);
        }
    }

    void dealsAmongManyWalls()
    {
        Random random(4);
        for (const Shift shift : allValues<Shift>()) {
            Layout layout = layoutOf(Setup{.rows = 12, .columns = 12, .shift = shift});
            while (layout.tileCount() > 124)
                layout.cells[{random.below(12), random.below(12)}] = Cell::wall();
            const auto dealt = deal(layout, 1);
            QVERIFY(dealt && clears(dealt->board, dealt->solution));
        }
    }

    void facesCanBeFittedToGivenMoves()
    {
        const Layout layout = layoutOf("shift: left/? ? ? ?/? ? ? ?");
        const Solution moves = deal(layout, 1)->solution;
        Random random(5);
        const Deal fitted = Rehearsal(layout, {5, 5, 6, 6, 7, 7, 8, 8}, random).following(moves);
        QVERIFY(clears(fitted.board, moves));
        QCOMPARE(kindsOf(fitted.board), (std::multiset{5, 5, 6, 6, 7, 7, 8, 8}));
    }

    void refusesWithTheReason_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<Cause>("cause");
        QTest::newRow("no tiles") << ". #" << Cause::NoTiles;
        QTest::newRow("odd") << "? ? ?" << Cause::OddTileCount;
        QTest::newRow("kinds") << "kinds: 3/? ? ? ?" << Cause::TooManyKinds;
        QTest::newRow("blanks") << "1 2 3 ?" << Cause::TooFewBlanks;
        QTest::newRow("afloat") << "shift: down/? ?/. #" << Cause::NotAtRest;
        QTest::newRow("walled in") << "edge: closed/? # ? ? ?" << Cause::Unreachable;
        QTest::newRow("odd rooms") << "edge: closed/? ? ? # ? ? ?" << Cause::Impossible;
        QTest::newRow("crossed") << "1 2/2 1" << Cause::Impossible;
        QTest::newRow("crossed, with blanks") << "edge: closed/1 2 1 2 ? ?" << Cause::NoneFound;
    }

    void refusesWithTheReason()
    {
        QFETCH(QString, text);
        const auto dealt = deal(layoutOf(text.toStdString()), 1);
        QVERIFY(!dealt);
        QTEST(dealt.error().cause, "cause");
    }

    void shuffleKeepsTheCells()
    {
        const LinkBoard board = boardOf("1 2 . 3/2 1 # 3");
        const Deal shuffled = *reshuffle(board, 1);
        QVERIFY(clears(shuffled.board, shuffled.solution));
        for (const Point p : board.points())
            QCOMPARE(shuffled.board.hasTileAt(p), board.hasTileAt(p));
    }

    void shuffleMovesTilesThatNoDealCouldClear()
    {
        const Deal shuffled = *reshuffle(boardOf("edge: closed/1 . # . 1"), 1);
        QCOMPARE(shuffled.solution.size(), 1U);
        QVERIFY(clears(shuffled.board, shuffled.solution));
        QVERIFY(!reshuffle(boardOf("edge: closed/1 # 1"), 1));
    }

    void shuffleRescuesRandomBoards()
    {
        Random random(2);
        for (int round = 0; round < 200; ++round) {
            const LinkBoard board = randomBoard(random, 7, 6, 1 + round % 12, 5);
            const std::optional<Deal> shuffled = reshuffle(board, round);
            QVERIFY(shuffled && clears(shuffled->board, shuffled->solution));
            QCOMPARE(kindsOf(shuffled->board), kindsOf(board));
        }
    }
};

QTEST_APPLESS_MAIN(DealerTest)
#include "DealerTest.moc"

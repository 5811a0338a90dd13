#include "link/Bomb.h"

#include "link/Boards.h"
#include "link/GameState.h"
#include "link/Setup.h"

#include <QTest>

using namespace lian;
using namespace lian::link;
using namespace lian::test;

namespace {

LinkBoard afterBombOn(const std::string &text, Point target)
{
    LinkBoard board = boardOf(text);
    board.remove(bombOn(board, target).victims);
    return board;
}

} // namespace

class BombTest : public QObject
{
    Q_OBJECT

private slots:
    void takesEveryPairInItsSquare()
    {
        QCOMPARE(afterBombOn("1 2 3 3/2 # 1 4/5 5 4 ./6 6 . .", {0, 0}),
                 boardOf(". . 3 3/. # . 4/. . 4 ./6 6 . ."));
    }

    void ofAnOddNumberTheFarthestStays()
    {
        QCOMPARE(afterBombOn("1 2 2 2/1 . . ./. . 2 .", {0, 0}),
                 boardOf(". . . 2/. . . ./. . 2 ."));
    }

    void theTargetsKindIsEvenedUpWithTheNearestTwin()
    {
        QCOMPARE(afterBombOn("1 . . . 1 . . 1 . . . . 1", {4, 0}),
                 boardOf("1 . . . . . . . . . . . 1"));
    }

    void takesFourPairsOrMoreOnAFreshNormalBoard()
    {
        std::size_t tiles = 0;
        std::size_t bombs = 0;
        for (std::uint64_t seed = 0; seed < 20; ++seed) {
            const LinkBoard board = startGame(layoutOf(setupOf(Preset::Normal)), seed)->board();
            for (const Point target : board.points()) {
                tiles += bombOn(board, target).victims.size();
                ++bombs;
            }
        }
        const double pairs = double(tiles) / 2 / double(bombs);
        qInfo("%.2f pairs", pairs);
        QVERIFY(pairs >= 4);
    }

    void aSavedBombCannotReachFarther()
    {
        const LinkBoard board = boardOf("1 1 2 2 3 3");
        QVERIFY(isWithinReach(board, {{1, 0}, {{1, 0}, {0, 0}}}));
        QVERIFY(!isWithinReach(board, {{1, 0}, {{1, 0}, {0, 0}, {4, 0}, {5, 0}}}));
        QVERIFY(!isWithinReach(board, {{1, 0}, {{1, 0}, {2, 0}}}));
        QVERIFY(!isWithinReach(board, {{1, 0}, {{1, 0}, {1, 0}}}));
        QVERIFY(!isWithinReach(board, bombOn(board, {9, 9})));
    }
};

QTEST_APPLESS_MAIN(BombTest)
#include "BombTest.moc"

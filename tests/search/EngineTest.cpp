#include "search/Engine.h"

#include "gomoku/Positions.h"
#include "search/Cell.h"
#include "search/RootSearch.h"
#include "search/Setups.h"

#include <algorithm>

using namespace lian;
using namespace lian::gomoku;
using namespace lian::search;
using namespace std::chrono_literals;
using test::drawn;
using test::played;

namespace {

const char *const quietOpening = "b6c9d10d9";

Line bestLine(const Setup &setup, std::int64_t nodes = 5000)
{
    return Engine().search(setup, {.nodes = nodes}).lines.at(0);
}

bool canBePlayed(Setup setup, const std::vector<Point> &moves)
{
    for (const Point point : moves) {
        if (!test::isLegal(setup, point))
            return false;
        setup = setup.after(point);
    }
    return true;
}

} // namespace

class EngineTest : public QObject
{
    Q_OBJECT

private slots:
    void winsRatherThanBlocks()
    {
        const Line line = bestLine({drawn({"XOOOO", "OXXXX"}), Stone::Black, Rule::Freestyle});
        QCOMPARE(line.moves, std::vector<Point>({{5, 1}}));
        QCOMPARE(line.score, winIn(1));
    }

    void blocksAnOpenFourAllTheSame()
    {
        const Line line = bestLine({drawn({".OOOO"}), Stone::Black, Rule::Freestyle});
        QVERIFY(line.moves[0] == Point(0, 0) || line.moves[0] == Point(5, 0));
        QCOMPARE(line.score, lossIn(2));
    }

    void resistsWithItsFoursWhenLost()
    {
        // Two open threes win in four plies, and each of Black's fours adds two.
        const Board board =
            drawn({"OXXX", "", "", "...OOO", "", "", "", "", "", "", ".........OOO"});
        QCOMPARE(bestLine({board, Stone::Black, Rule::Freestyle}, 50'000).score, lossIn(6));
    }

    void playsElsewhereWhenTheOnlyBlockIsForbidden()
    {
        const Board board = drawn({"...X", "...O", "...O", "...O", "...O", "XXX.XX"});
        const Line line = bestLine({board, Stone::Black, Rule::Renju});
        QVERIFY(test::isLegal({board, Stone::Black, Rule::Renju}, line.moves[0]));
        QCOMPARE(line.score, lossIn(2));
    }

    void whiteWinsByForcingAFoul()
    {
        const Board board = drawn({"...X", "...O", "...O", "...O", "", "XXX.XX"});
        const Line line = bestLine({board, Stone::White, Rule::Renju});
        QCOMPARE(line.moves[0], Point(3, 4));
        QCOMPARE(line.score, winIn(3));
    }

    void givesLegalLinesOnCrowdedBoards_data() { test::addRuleRows(); }
    void givesLegalLinesOnCrowdedBoards()
    {
        QFETCH(Rule, rule);
        Random random(1);
        Engine engine(4096);
        for (int stones = 0; stones < 400; stones += 5) {
            const Setup setup = test::scattered(rule, stones, random);
            const Analysis analysis = engine.search(setup, {.nodes = 500, .lines = 2});
            bool canMove = false;
            for (const Point point : setup.board.points())
                canMove = canMove || test::isLegal(setup, point);
            QCOMPARE(!analysis.lines.empty(), canMove);
            for (const Line &line : analysis.lines)
                QVERIFY(canBePlayed(setup, line.moves));
        }
    }

    void reportsSeveralLinesAtEachDepth()
    {
        std::vector<Analysis> reports;
        Engine().search(played(quietOpening), {.depth = 5, .lines = 4},
                        [&](const Analysis &analysis) { reports.push_back(analysis); });
        QCOMPARE(reports.size(), 5);
        for (const Analysis &analysis : reports) {
            QSet<Cell> firstMoves;
            for (const Line &line : analysis.lines)
                firstMoves << cellAt(line.moves[0]);
            QCOMPARE(firstMoves.size(), 4);
        }
    }

    void listsLinesBestFirstWheneverItStops()
    {
        Engine engine;
        for (int nodes = 100; nodes < 4000; nodes += 100) {
            engine.forget();
            const Analysis analysis =
                engine.search(played(quietOpening), {.nodes = nodes, .lines = 5});
            QVERIFY(std::ranges::is_sorted(analysis.lines, std::greater(), &Line::score));
        }
    }

    void repeatsItselfAndKeepsToItsNodes()
    {
        Engine engine;
        const Analysis first = engine.search(played(quietOpening), {.nodes = 20'000});
        engine.forget();
        const Analysis second = engine.search(played(quietOpening), {.nodes = 20'000});
        QCOMPARE(first.lines[0].moves, second.lines[0].moves);
        QCOMPARE(first.lines[0].score, second.lines[0].score);
        QVERIFY(first.nodes >= 20'000 && first.nodes < 20'100);
    }

    /// A signature of the search and its weights. Change it only along with how the engine plays.
    void searchesThePinnedNumberOfNodes()
    {
        QCOMPARE(Engine().search(played(quietOpening), {.depth = 12}).nodes, 27'380);
    }

    void breaksOffWhenTheTimeIsUp()
    {
        Milliseconds now = 0ms;
        const TimeBudget budget{50ms, 50ms, [&now] { return ++now; }};
        Engine().search(played(quietOpening), {.time = budget});
        QVERIFY(now >= 50ms && now <= 53ms);
    }

    void neverSpendsTheWholeClock()
    {
        Clock clock{10s};
        for (int move = 0; move < 250; ++move)
            clock.left -= TimeBudget::shareOf(clock).maximum;
        QVERIFY(clock.left >= 50ms);
        QVERIFY(TimeBudget::shareOf({300ms, 10s}).maximum < 300ms);
        QVERIFY(TimeBudget::shareOf({60s, 2s}).target > TimeBudget::shareOf({60s}).target);
    }

    void stopsAllThreadsWhenAsked()
    {
        std::stop_source source;
        const Analysis analysis =
            Engine().search(played(quietOpening), {.stop = source.get_token(), .threads = 3},
                            [&](const Analysis &so) {
                                if (so.depth == 6)
                                    source.request_stop();
                            });
        // The result may be that of a helper which was further on.
        QVERIFY(analysis.depth >= 6 && analysis.depth < Limits::maxDepth);
        QVERIFY(canBePlayed(played(quietOpening), analysis.lines.at(0).moves));
    }

    void trustsAProofThenTheDeeperThreadThenTheHigherScore()
    {
        const auto standing = [](Score score, int depth) {
            return RootSearch::Result{{.lines = {{.score = score}}}, depth}.standing();
        };
        QVERIFY(standing(winIn(5), 2) > standing(winIn(9), 9));
        QVERIFY(standing(lossIn(8), 2) > standing(300, 9));
        QVERIFY(standing(-50, 9) > standing(100, 8));
        QVERIFY(standing(100, 8) > standing(-50, 8));
    }

    void aLeadCountsForLessOnACrowdedBoardButAProofDoesNot()
    {
        const Line line = bestLine(played(quietOpening));
        QCOMPARE(line.score, calibrated(line.rawScore, 4));
        QVERIFY(calibrated(200, 10) > calibrated(200, 40));
        QCOMPARE(calibrated(-200, 40), -calibrated(200, 40));
        QVERIFY(!isProven(calibrated(maxEstimate, 0)));
        QCOMPARE(calibrated(lossIn(6), 100), lossIn(6));
    }

    void favoursTheColourWithTheBetterStones_data() { test::addRuleRows(); }
    void favoursTheColourWithTheBetterStones()
    {
        QFETCH(Rule, rule);
        QVERIFY(winningChance(bestLine(played("h8a1h9", {rule})).score) < 0.3);
        QVERIFY(winningChance(bestLine(played("a1h8o1h9a15", {rule})).score) > 0.7);
    }
};

QTEST_APPLESS_MAIN(EngineTest)
#include "EngineTest.moc"

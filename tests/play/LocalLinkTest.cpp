#include "core/Names.h"
#include "link/Scoring.h"
#include "play/Fixtures.h"

#include <QTest>

using namespace lian;
using namespace lian::link;
using namespace std::chrono_literals;
using Activity = LocalLink::Activity;
using test::eventually;

namespace {

struct Game : test::FakeClock, LocalLink
{
    explicit Game(const LinkRecipe &recipe, SolverBudget budget = test::nodeBudget)
        : LocalLink(source(), budget)
    {
        test::startAndWait(*this, recipe);
    }

    void click(std::initializer_list<Point> cells)
    {
        for (const Point cell : cells)
            activate(cell);
    }

    bool reaches(Activity wanted)
    {
        return eventually([&] { return activity() == wanted; });
    }
};

// Linking the two 1s at the top leaves the other 1s and the 2s crossed, for good.
constexpr auto trap = "edge: closed\n"
                      "time: 60\n"
                      "1 1 # 3 3\n"
                      "1 2 # 4 4\n"
                      "2 1 # 5 5\n";

} // namespace

class LocalLinkTest : public QObject
{
    Q_OBJECT

private slots:
    void clicksSelectDeselectMoveAndMatch()
    {
        Game game(test::recipeFor(trap));
        const QSignalSpy refused(&game, &LocalLink::refused);
        game.click({{0, 0}});
        QCOMPARE(game.selection(), (Point{0, 0}));
        game.click({{0, 0}});
        QVERIFY(!game.selection());
        game.click({{0, 0}, {2, 0}, {1, 1}});
        QCOMPARE(game.selection(), (Point{1, 1}));
        QCOMPARE(refused.size(), 0);
        game.click({{0, 2}});
        QCOMPARE(refused.size(), 1);
        game.click({{3, 0}, {4, 0}});
        QCOMPARE(game.state().pairsLeft(), 5);
        QVERIFY(!game.selection());

        game.showTwins({0, 0});
        QCOMPARE(game.twins().size(), 4U);
    }

    void followingHintsWinsUnderEveryShift()
    {
        for (const Shift shift : allValues<Shift>()) {
            Game game(LinkRecipe::classic({6, 8, 12, 0, {99, 0, 0}, false, shift}, 7));
            while (game.status() != Status::Over) {
                game.requestHint();
                QVERIFY(game.reaches(Activity::ShowingHint));
                game.click({game.hint()->first, game.hint()->second});
            }
            QVERIFY(game.state().isWon());
            QCOMPARE(game.state().items().hints, 99 - 24);
            QVERIFY(game.game().isAssisted);
        }
    }

    void aLostBoardIsOwnedUpToAndCanBeLeft()
    {
        Game game(test::recipeFor(trap));
        game.click({{3, 0}, {4, 0}, {0, 0}, {1, 0}, {3, 1}, {4, 1}});
        game.requestHint();
        QVERIFY(game.reaches(Activity::ToldLost));
        QCOMPARE(game.state().items().hints, 3);

        game.goBackToWinnable();
        QVERIFY(game.reaches(Activity::Choosing));
        QCOMPARE(game.state().pairsLeft(), 5);
    }

    void aSolverOutOfBudgetSaysSoAndSpendsNothing()
    {
        Game game(LinkRecipe::classic(setupOf(Preset::Hard), 3), {1h, 0});
        // Stray from the dealer's solution until it no longer serves as a proof.
        while (eventually([&] { return game.solvability().has_value(); })
               && game.solvability() == Solvability::Solvable) {
            const Move move = linkablePairs(game.state().board()).back();
            game.click({move.first, move.second});
        }
        const int hints = game.state().items().hints;
        game.requestHint();
        QCOMPARE(game.activity(), Activity::ToldUnsure);
        QCOMPARE(game.state().items().hints, hints);
    }

    void aDeadEndStopsTheClockAndAShuffleEndsIt()
    {
        Game game(test::recipeFor(trap));
        game.click({{0, 0}, {1, 0}, {3, 0}, {4, 0}, {3, 1}, {4, 1}, {3, 2}, {4, 2}});
        QVERIFY(game.isDeadEnd());
        game.now += 1h;
        QCOMPARE(game.playTime(), 0ms);

        const GameState before = game.state();
        game.shuffle();
        QVERIFY(game.reaches(Activity::Choosing));
        const LinkBoard shuffled = game.state().board();
        QVERIFY(!game.isDeadEnd());

        game.undo();
        QVERIFY(game.state().board() == before.board());
        QVERIFY(game.state().items() == before.items());
        game.shuffle();
        QVERIFY(game.reaches(Activity::Choosing));
        QVERIFY(game.state().board() == shuffled);
    }

    void aClickOvertakesAShuffleThatIsStillBeingDealt()
    {
        Game game(test::recipeFor(trap));
        game.shuffle();
        game.click({{3, 0}, {4, 0}});
        const LinkBoard matched = game.state().board();
        QVERIFY(eventually([&] { return game.solvability().has_value(); }));
        QVERIFY(game.state().board() == matched);
        QCOMPARE(game.state().items().shuffles, 2);
    }

    void undoRestoresTilesScoreAndItems()
    {
        Game game(test::recipeFor(trap));
        game.click({{3, 0}, {4, 0}});
        const GameState before = game.state();
        game.toggleBomb();
        game.click({{1, 1}});
        QCOMPARE(game.state().pairsLeft(), 2);
        QCOMPARE(game.state().items().bombs, 0);
        game.requestHint();
        QVERIFY(game.reaches(Activity::ShowingHint));

        game.undo();
        QVERIFY(game.state().board() == before.board());
        QVERIFY(game.state().items() == before.items());
        QCOMPARE(game.score(), before.score());
        game.redo();
        QCOMPARE(game.state().pairsLeft(), 2);
    }

    void aPairGivesItsTimeBackOnlyOnce()
    {
        Game game(test::recipeFor(trap));
        for (int round = 0; round < 3; ++round) {
            game.click({{3, 0}, {4, 0}});
            game.undo();
        }
        QCOMPARE(game.timeLeft()->count(), 60'000 + timeReturnedMs);
    }

    void aPauseStopsTheClockAndTheClicks()
    {
        Game game(test::recipeFor(trap));
        game.now += 59s;
        game.setPaused(true);
        game.now += 1h;
        game.click({{3, 0}, {4, 0}});
        game.setPaused(false);
        QCOMPARE(game.timeLeft(), 1s);

        game.now += 1s;
        game.click({{3, 0}, {4, 0}});
        QCOMPARE(game.status(), Status::Over);
        QCOMPARE(game.state().pairsLeft(), 6);
        game.restart();
        QCOMPARE(game.timeLeft(), 60s);
    }

    void showSolutionClearsTheBoardAndWinsNothing()
    {
        Game game(test::recipeFor(trap));
        const QSignalSpy won(&game, &LocalLink::won);
        game.toggleSolution();
        while (game.status() != Status::Over) {
            QVERIFY(eventually([&] { return game.solvability().has_value(); }));
            QCOMPARE(game.activity(), Activity::ShowingSolution);
            game.showNextMove();
        }
        QVERIFY(game.state().isWon());
        QCOMPARE(won.size(), 0);
        game.restart();
        QVERIFY(game.game().isAssisted);
    }

    void aLayoutThatCannotBeDealtLeavesTheGameAlone()
    {
        Game game(test::recipeFor(trap));
        QSignalSpy failed(&game, &LocalLink::dealFailed);
        game.start(test::recipeFor("? ? ?"));
        QVERIFY(failed.wait());
        QCOMPARE(game.state().pairsLeft(), 6);
    }
};

QTEST_GUILESS_MAIN(LocalLinkTest)
#include "LocalLinkTest.moc"

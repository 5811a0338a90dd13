#include "Boards.h"
#include "link/Detour.h"
#include "link/GameState.h"
#include "link/Scoring.h"
#include "link/Setup.h"
#include "link/Solver.h"

#include <QTest>

using namespace lian;
using namespace lian::link;
using namespace lian::test;

namespace {

GameState gameOf(const std::string &text, bool timed = true)
{
    return {{boardOf(text)}, {1, 1, 1}, timed, Random(1)};
}

} // namespace

class LinkGameTest : public QObject
{
    Q_OBJECT

private slots:
    void saysWhyAPairIsRefused()
    {
        const GameState game = gameOf("1 2 #/2 1 .");
        QCOMPARE(game.afterPair({{0, 0}, {2, 0}}, 0).error(), Refusal::NotATile);
        QCOMPARE(game.afterPair({{0, 0}, {-1, 9}}, 0).error(), Refusal::NotATile);
        QCOMPARE(game.afterPair({{0, 0}, {0, 0}}, 0).error(), Refusal::SameTile);
        QCOMPARE(game.afterPair({{0, 0}, {1, 0}}, 0).error(), Refusal::DifferentKinds);
        QCOMPARE(game.afterPair({{0, 0}, {1, 1}}, 0).error(), Refusal::NoPath);
        QVERIFY(game.isDeadEnd());
    }

    void quickPairsBuildACombo()
    {
        GameState game = gameOf("shift: left/1 1 1 1 1 1 1 1 1 1 1 1 1 1");
        std::vector<int> points;
        for (const int time : {500, 3500, 4000, 4100, 4200, 4300, 7301}) {
            const Transition turn = *game.afterPair({{0, 0}, {1, 0}}, time);
            points.push_back(turn.removal.points);
            game = turn.state;
        }
        QCOMPARE(points, (std::vector{10, 20, 30, 40, 50, 50, 10}));
        QCOMPARE(game.score(), 210);
        QCOMPARE(game.timeGainedMs(), 7 * timeReturnedMs);
        QVERIFY(game.isWon() && !game.isDeadEnd());
    }

    void aLongComboEarnsTheItemsThatTheGameHas()
    {
        const Setup setup{.rows = 2, .columns = 20, .kinds = 1, .items = {.hints = 1, .bombs = 1}};
        GameState game = *startGame(layoutOf(setup), 1);
        std::vector<std::pair<int, Item>> prizes;
        while (!game.isWon()) {
            const Transition turn = *game.afterPair(linkablePairs(game.board()).front(), 0);
            if (turn.removal.prize)
                prizes.emplace_back(turn.removal.combo, *turn.removal.prize);
            game = turn.state;
        }
        QVERIFY(prizes == (decltype(prizes){{5, Item::Hint}, {10, Item::Bomb}, {20, Item::Hint}}));
        QVERIFY(game.items() == (Items{.hints = 3, .bombs = 2}));
    }

    void aRefusedPairsDetourHasTheFewestTurns()
    {
        const Move ones{{0, 0}, {1, 1}};
        QCOMPARE(findDetour(boardOf("1 2/2 1"), ones).size(), 5U);
        QVERIFY(findDetour(boardOf("edge: closed/1 2/2 1"), ones).empty());
        QCOMPARE(findDetour(boardOf("edge: closed/1 . #/# . ./# # 1"), {{0, 0}, {2, 2}}),
                 (Path{{0, 0}, {1, 0}, {1, 1}, {2, 1}, {2, 2}}));
    }

    void relaxedGamesReturnNoTime()
    {
        QCOMPARE(gameOf("1 1", false).afterPair({{0, 0}, {1, 0}}, 0)->state.timeGainedMs(), 0);
    }

    void itemsRunOut()
    {
        GameState game = gameOf("1 1 2 3 2 3");
        game = game.afterHint()->afterBomb(bombOn(game.board(), {0, 0}))->state;
        game = *game.afterShuffle(*game.nextShuffle());
        QCOMPARE(game.pairsLeft(), 2);
        QCOMPARE(game.afterHint().error(), Refusal::NoneLeft);
        QCOMPARE(game.afterBomb(bombOn(game.board(), {2, 0})).error(), Refusal::NoneLeft);
        QCOMPARE(game.afterShuffle(*game.nextShuffle()).error(), Refusal::NoneLeft);
    }

    void aShuffleCannotBeRerolledOrForged()
    {
        const GameState game = *startGame(layoutOf(setupOf(Preset::Normal)), 1);
        const Deal shuffled = *game.nextShuffle();
        QCOMPARE(game.nextShuffle()->board, shuffled.board);
        QVERIFY(game.afterShuffle({shuffled.board})->nextShuffle()->board != shuffled.board);
        QCOMPARE(game.afterShuffle({boardOf("1 1")}).error(), Refusal::NotAShuffle);
    }

    void followingHintsWinsWithoutASearch()
    {
        Layout layout = layoutOf(setupOf(Preset::Normal));
        for (const Shift shift : allValues<Shift>()) {
            layout.shift = shift;
            GameState game = *startGame(layout, 3);
            while (!game.isWon()) {
                const Analysis analysis = solve(game.board(), {.nodes = 0}, game.plan());
                QCOMPARE(analysis.solvability, Solvability::Solvable);
                game = game.afterPair(*analysis.hint, 0)->state;
            }
        }
    }

    void thePlanSurvivesStrayMovesAndBombs()
    {
        Layout layout = layoutOf(Setup{.rows = 12, .columns = 12, .kinds = 4, .items = {0, 0, 9}});
        layout.shift = Shift::Inward;
        GameState game = *startGame(layout, 1);
        for (int i = 0; i < 12; ++i) {
            const Move move = linkablePairs(game.board()).back();
            game = (i % 4 == 0 ? game.afterBomb(bombOn(game.board(), move.first))
                               : game.afterPair(move, 0))
                       ->state;
            Grid<Cell> cells = game.board().cells();
            QCOMPARE(std::ssize(game.plan().pairs()), game.pairsLeft());
            for (const Move pair : game.plan().pairs()) {
                QVERIFY(cells[pair.first].isTile() && cells[pair.first] == cells[pair.second]);
                cells[pair.first] = cells[pair.second] = {};
            }
        }
    }

    void starsAndBonus()
    {
        QCOMPARE(parSeconds(layoutOf("? ? ? ?")), 8);
        QCOMPARE(starsFor(false, true), 3);
        QCOMPARE(starsFor(false, false), 2);
        QCOMPARE(starsFor(true, false), 1);
        QCOMPARE(timeBonus(12'999), 60);
        QCOMPARE(timeBonus(-5000), 0);
    }
};

QTEST_APPLESS_MAIN(LinkGameTest)
#include "LinkGameTest.moc"

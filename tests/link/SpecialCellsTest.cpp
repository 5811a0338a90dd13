#include "Boards.h"
#include "link/GameState.h"
#include "link/Marathon.h"
#include "link/Scoring.h"

#include <QTest>

using namespace lian;
using namespace lian::link;
using namespace lian::test;

namespace {

GameState gameOf(const std::string &text, Stakes stakes = {})
{
    return {{boardOf(text)}, {1, 1, 1}, true, Random(1), stakes};
}

} // namespace

class SpecialCellsTest : public QObject
{
    Q_OBJECT

private slots:
    void iceBreaksAndFacesTurnUpBeforeTheShift()
    {
        const GameState game = gameOf("shift: down/2* 3 3*/2* 4~ 4~/1 1 #");
        QCOMPARE(game.afterPair({{0, 0}, {0, 1}}, 0).error(), Refusal::Frozen);
        const auto next = game.afterPair({{0, 2}, {1, 2}}, 0);
        QVERIFY(next->state.board() == boardOf("shift: down/. . 3*/2* 3 4~/2 4 #"));
        QCOMPARE(next->removal.aftermath.thawed, (std::vector<Point>{{0, 1}}));
        QCOMPARE(next->removal.aftermath.turnedUp, (std::vector<Point>{{1, 1}}));
    }

    void theKeysOpenEveryLockBeforeTheShift()
    {
        const GameState game = gameOf("shift: down/1 # 1/L # L/K # K");
        QVERIFY(game.afterPair({{0, 2}, {2, 2}}, 0)->state.board()
                == boardOf("shift: down/. # ./. # ./1 # 1"));
    }

    void eachClockGivesTenSeconds()
    {
        const auto next = gameOf("1+ 1+ 2+ 2").afterPair({{0, 0}, {1, 0}}, 0);
        QCOMPARE(next->state.timeGainedMs(), timeReturnedMs + 20'000);
    }

    void aBombBreaksIceAndSparesKeys()
    {
        const GameState game = gameOf("1* K 2* 3 3 2*/K 1 L 4* 4* #");
        QVERIFY(bombOn(game.board(), {1, 0}).victims.empty());
        QVERIFY(game.afterBomb(bombOn(game.board(), {0, 0}))->state.board()
                == boardOf(". K 2 3 3 2*/K . L 4* 4* #"));
    }

    void aShuffleLeavesTheKeysAndAlwaysClears()
    {
        Random random(2);
        for (const Shift shift : allValues<Shift>()) {
            Layout layout = layoutOf("? ?* ? K ?+ ?/?~ L ?* ? ? ?*/? ? ?* L ?~ ?/?+ K ? ?* ? ?");
            layout.shift = shift;
            layout.items.shuffles = maxItems;
            for (int seed = 0; seed < 8; ++seed) {
                GameState game = *startGame(layout, seed);
                while (!game.isWon()) {
                    const std::optional<Deal> deal = game.nextShuffle();
                    if (!deal) { // Keys can slide to where no shuffle helps.
                        QVERIFY(shift != Shift::None);
                        break;
                    }
                    QVERIFY(clears(deal->board, deal->solution));
                    const auto shuffled = game.afterShuffle(*deal);
                    QVERIFY(shuffled);
                    game = shuffled->afterPair(random.pick(linkablePairs(deal->board)), 0)->state;
                }
            }
        }
    }

    void aShuffleMeltsIceThatNothingElseCouldBreak()
    {
        QVERIFY(gameOf("1 1*").nextShuffle()->board == boardOf("1 1"));
    }

    void eachGoalEndsTheGameWhenItIsReached()
    {
        using Kind = Goal::Kind;
        const auto pairsToWin = [](Goal goal, int gapMs) {
            GameState game = gameOf("2 2 3* 3 K K 1 1 4 4", {goal});
            int pairs = 0;
            for (; !game.isOver(); ++pairs)
                game = game.afterPair({{2 * pairs, 0}, {2 * pairs + 1, 0}},
                                      std::int64_t{pairs} * gapMs)
                           ->state;
            return game.isWon() ? pairs : -1;
        };
        QCOMPARE(pairsToWin({Kind::Ice}, 0), 1);
        QCOMPARE(pairsToWin({Kind::Keys}, 0), 3);
        QCOMPARE(pairsToWin({Kind::Collect, 2}, 0), 4);
        QCOMPARE(pairsToWin({}, 0), 5);
        QCOMPARE(pairsToWin({Kind::Combo, 2}, 6000), 2);
        QCOMPARE(pairsToWin({Kind::Combo, 2}, 6001), -1);
    }

    void aFileIsVersion2OnlyIfItMustBe()
    {
        const Layout layout = layoutOf("GOAL:  Collect 3/par: 40/k l ?* 7~/K # ?+ 7");
        QCOMPARE(layout.goal, (Goal{Goal::Kind::Collect, 3}));
        QVERIFY(formatLayout(layout).starts_with("version: 2\n"));
        QVERIFY(formatLayout(layout).ends_with("K L ?* 7~\nK # ?+ 7\n"));
        QVERIFY(*parseLayout(formatLayout(layout)) == layout);
        QVERIFY(formatLayout(layoutOf("? ?")).starts_with("version: 1\n"));
        QVERIFY(formatBoard(boardOf("1 1")).starts_with("shift"));
    }

    void aBadCellIsRefusedWithItsLine()
    {
        using Cause = LayoutError::Cause;
        for (const auto &[text, cause] : {std::pair("1 1/K .", Cause::KeyCount),
                                          {"K K/K K", Cause::KeyCount},
                                          {"1 1/L ./. L", Cause::LockWithoutKeys},
                                          {"1 1/2*~ 2", Cause::TwoSuffixes},
                                          {"1 1/#* .", Cause::BadCell},
                                          {"1 1/* .", Cause::BadCell},
                                          {"1 1/goal: combo", Cause::UnknownGoal}}) {
            const LayoutError error = parseLayout(linkText(text)).error();
            QVERIFY2(error.cause == cause && error.line == 2, text);
        }
    }

    void theDealerSaysWhatIsWrong()
    {
        using Cause = DealError::Cause;
        const auto causeOf = [](const char *text) {
            return deal(*parseDraft(linkText(text)), 0).error().cause;
        };
        QCOMPARE(causeOf("K ? ? ?"), Cause::KeyCount);
        QCOMPARE(causeOf("? ? . ?* ?*"), Cause::IceNeverBreaks);
        QCOMPARE(causeOf("goal: ice/? ?"), Cause::NoSuchGoal);
        QCOMPARE(causeOf("edge: closed/K L K"), Cause::Impossible);
    }

    void aMarathonCarriesOnAndQuickensEachLap()
    {
        Marathon run = Marathon::begin(Preset::Normal);
        const Marathon start = run;
        std::string shifts;
        for (int board = 0; board < 11; ++board) {
            shifts.append(nameOf(run.layout().shift)).append(" ");
            QVERIFY(deal(run.layout(), board));
            run = run.next(run.layout().items, 100, {});
        }
        QCOMPARE(shifts, "none down left split-vertical split-horizontal gather-vertical "
                         "gather-horizontal shear-horizontal shear-vertical outward inward ");
        QCOMPARE(run.score, 1100);
        QVERIFY(run.lives == start.lives + 11 && run.hints == start.hints + 11);
        QVERIFY(run.layout().shift == Shift::None && run.layout().seconds < start.layout().seconds);
    }
};

QTEST_APPLESS_MAIN(SpecialCellsTest)
#include "SpecialCellsTest.moc"

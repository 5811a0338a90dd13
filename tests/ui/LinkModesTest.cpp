#include "link/Notation.h"
#include "ui/LinkDriver.h"
#include "ui/link/RivalCard.h"

// The marathon, the battle and the special cells, in the window.

using namespace lian;
using namespace std::chrono_literals;
using test::eventually;

namespace {

struct ModesWindow : test::LinkDriver
{
    explicit ModesWindow(const QTemporaryDir &dir)
        : LinkDriver(dir)
    {
        skipDemos();
        settings.set(&Preferences::animations, false);
    }

    LocalBattle &battle() { return profile.battle(); }

    [[nodiscard]] bool begin(const QString &style) const
    {
        window.run(command::home);
        const bool isBegun = press("More Games…") && press(style) && press("Start");
        settle();
        return isBegun;
    }

    void play(const char *text) const
    {
        window.router().open(PlayLayout{*link::parseLayout(text)});
        settle();
    }

    QString spoken(Point cell) const
    {
        return view()->cellData(cell, Qt::AccessibleTextRole).toString();
    }

    void wait(std::chrono::milliseconds time)
    {
        clock.now += time;
        battle().checkClock();
    }

    [[nodiscard]] bool beginBattle()
    {
        const bool isBegun = begin("Battle");
        wait(3s);
        return isBegun;
    }

    void takeBattlePair() { clickPair(linkablePairs(battle().state().board()).front()); }

    /// A marathon that is one pair from a dead end.
    void strand(int lives) const
    {
        LinkRecipe recipe = LinkRecipe::marathon({.cleared = 2, .score = 500, .lives = lives}, 7);
        recipe.layout.shift = link::Shift::None;
        window.router().open(PlayLayout{*link::parseLayout("1 1")});
        settle();
        const link::LinkBoard board = *link::parseBoard("edge: closed\n1 1 #\n# # #\n2 3 #\n3 2 #");
        game().restore({{recipe, {board}}});
        game().setPaused(false);
    }
};

} // namespace

class LinkModesTest : public QObject
{
    Q_OBJECT

private slots:
    void aMarathonGoesRoundAndSurvivesARestartBetweenBoards()
    {
        const QTemporaryDir dir;
        int score = 0;
        {
            const ModesWindow w(dir);
            QVERIFY(w.begin("Marathon"));
            w.clickPair(w.solution().front());
            for (const Command &help :
                 {command::undo, command::restart, command::showSolution, command::bomb})
                QVERIFY(!w.isEnabled(help));
            w.clear();
            QCOMPARE(w.message().title, "Board 1 cleared!");
            score = w.game().score();
        }
        ModesWindow w(dir);
        QVERIFY(w.press("Continue"));
        QCOMPARE(w.window.focusWidget()->property("text"), "Next Board");
        w.settings.set(&Preferences::demosSeen, {});
        for (int board = 2; board <= 12; ++board) {
            QCOMPARE(w.message().title.startsWith("All eleven"), board == 12);
            QVERIFY(w.press("Next Board") && w.isDealt() && w.settings->demosSeen.isEmpty());
            QCOMPARE(w.game().score(), score);
            QVERIFY(w.game().state().items() == (link::Items{5 + board, 3 + board, 0}));
            if (board < 12)
                w.clear();
            score = w.game().score();
        }
        QVERIFY(w.profile.scores.highScores().linkResults.isEmpty());
        w.clock.now += 161s;
        w.game().checkClock();
        QCOMPARE(w.message().title, "The marathon is over");
        const LinkResult result =
            w.profile.scores.highScores().linkResults.value("marathon:easy").at(0);
        QVERIFY(result.score == score && result.boards == 11 && !result.isAssisted);
        QVERIFY(w.press("Run Again") && w.isDealt() && w.game().score() == 0);
        QCOMPARE(w.profile.scores.highScores().linkResults.value("marathon:easy").size(), 1U);
    }

    void aDeadEndCostsALifeAndWithNoneLeftEndsTheRun()
    {
        for (const int lives : {1, 0}) {
            const QTemporaryDir dir;
            const ModesWindow w(dir);
            w.strand(lives);
            w.clickPair({{0, 0}, {1, 0}});
            w.settle();
            QCOMPARE(w.message().title,
                     lives == 1 ? "A life is spent on a shuffle" : "The marathon is over");
            QCOMPARE(w.game().state().items().shuffles, 0);
            QCOMPARE(w.profile.scores.highScores().linkResults.size(), 1 - lives);
        }
    }

    void aRunThatIsGivenUpKeepsItsScore()
    {
        const QTemporaryDir dir;
        const ModesWindow w(dir);
        QVERIFY(w.begin("Marathon"));
        w.clear();
        const int score = w.game().score();
        QVERIFY(w.begin("Classic") && w.begin("Marathon") && w.press("Cancel"));
        QVERIFY(w.press("More Games…") && w.press("Continue"));
        QCOMPARE(w.message().title, "Board 1 cleared!");
        QVERIFY(w.begin("Marathon") && w.press("Discard Game") && w.isDealt());
        QCOMPARE(w.profile.scores.highScores().linkResults.value("marathon:easy").at(0).boards, 1);
        QCOMPARE(w.profile.scores.highScores().linkResults.value("marathon:easy").at(0).score,
                 score);
    }

    void aBattleIsSavedWonAndFoughtAgain()
    {
        const QTemporaryDir dir;
        std::vector<link::LinkBoard> boards;
        const auto boardsOf = [](const LocalBattle &battle) {
            std::vector<link::LinkBoard> all;
            for (const Seat seat : battle.battle()->seats())
                all.push_back(battle.match().state(seat).board());
            return all;
        };
        {
            ModesWindow w(dir);
            QVERIFY(w.beginBattle());
            QCOMPARE(w.window.findChildren<RivalCard *>().size(), 3);
            w.wait(20s);
            w.takeBattlePair();
            w.wait(9s);
            QVERIFY(w.press("Hint") && w.battle().hint() && !w.isEnabled(command::hint));
            boards = boardsOf(w.battle());
            QVERIFY(boards[1] != boards[2]);
        }
        ModesWindow w(dir);
        QVERIFY(w.press("Continue") && boardsOf(w.battle()) == boards);
        QCOMPARE(w.battle().timeLeft(), 21s);
        for (int round = 0; round < 2; ++round) {
            while (w.battle().status() == Status::Playing)
                w.takeBattlePair();
            QCOMPARE(w.message().title, "You win!");
            QCOMPARE(w.message().finale->podium.size(), 3U);
            QVERIFY(w.press("Rematch") && w.battle().status() == Status::Playing);
            w.wait(3s);
        }
    }

    void nobodyPlaysDuringTheCount()
    {
        const QTemporaryDir dir;
        ModesWindow w(dir);
        w.settings.set(&Preferences::link, {.battle = {.strength = RivalStrength::Champion}});
        QVERIFY(w.begin("Battle"));
        w.wait(2900ms);
        w.takeBattlePair();
        QCOMPARE(w.message().title, "Ready… 1");
        QVERIFY(w.battle().game().actions.empty());
        w.wait(100ms);
        QCOMPARE(w.battle().timeLeft(), BattleMatch::barTime);
        w.takeBattlePair();
        QCOMPARE(w.battle().game().actions.size(), 1U);
    }

    void anAttackGoesToTheRivalThatIsClicked()
    {
        const QTemporaryDir dir;
        ModesWindow w(dir);
        QVERIFY(w.beginBattle());
        while (!w.isEnabled(command::attack))
            w.takeBattlePair();
        RivalCard *card = w.window.findChildren<RivalCard *>().back();
        card->click();
        QVERIFY(w.battle().battle()->fighter(card->seat()).incoming);
        QVERIFY2(w.message().title.startsWith("Sent to " + w.battle().nameOf(card->seat())),
                 qPrintable(w.message().title));
        while (w.battle().own().attacks.empty())
            w.takeBattlePair();
        card->click();
        QVERIFY(w.message().title.endsWith("is safe for a few seconds"));
    }

    void anIdlePlayerIsWarnedHitAndPutOut()
    {
        const QTemporaryDir dir;
        ModesWindow w(dir);
        w.settings.set(&Preferences::link,
                       {.battle = {.rivals = 1, .strength = RivalStrength::Champion}});
        QVERIFY(w.beginBattle());
        while (!w.battle().own().incoming && w.battle().status() == Status::Playing)
            w.wait(100ms);
        QVERIFY2(w.message().title.startsWith(w.battle().nameOf(Seat::Second) + " is sending you"),
                 qPrintable(w.message().title));
        w.wait(2s);
        QVERIFY(w.message().title.contains("hit you"));

        w.settings.set(&Preferences::link,
                       {.style = LinkStyle::Battle, .battle = {.strength = RivalStrength::Keen}});
        w.window.run(command::restart);
        QVERIFY(!w.shown<LinkView>()->isFaded());
        w.wait(42s);
        QCOMPARE(w.message().title, "You are out");
        QVERIFY(w.shown<LinkView>()->isFaded());
        QVERIFY(!w.battle().isInProgress());
        QVERIFY(w.press("See the Result") && w.message().finale->mood == Finale::Mood::Lost);
    }

    void theWeakestRivalsAndGentleModeHaveNoAttacks()
    {
        QVERIFY(BattleOptions().terms(false).hasAttacks);
        QVERIFY(!BattleOptions{.strength = RivalStrength::Beginner}.terms(false).hasAttacks);
        QVERIFY(!BattleOptions().terms(true).hasAttacks
                && !BattleOptions().terms(true).hasTimeBars);
    }

    void gentleModeReachesABattleInProgress()
    {
        const QTemporaryDir dir;
        {
            ModesWindow w(dir);
            QVERIFY(w.beginBattle());
            while (!w.isEnabled(command::attack))
                w.takeBattlePair();
            w.settings.set(&Preferences::gentle, true);
            QVERIFY(!w.isEnabled(command::attack));
            w.wait(35s);
        }
        ModesWindow w(dir);
        QVERIFY(w.press("Continue") && !w.battle().timeLeft() && !w.battle().own().outAt);
    }

    void aComboThatIsOutOfReachIsToldAndTakesNoHint()
    {
        const QTemporaryDir dir;
        ModesWindow w(dir);
        w.play("goal: combo 3\n1 1 2 2 3 3");
        w.clickPair({{0, 0}, {1, 0}});
        QVERIFY(!w.isEnabled(command::hint));
        w.clock.now += 7s;
        w.clickPair({{2, 0}, {3, 0}});
        QCOMPARE(w.message().title, "Too few pairs are left for the combo");
    }

    void specialCellsAreSpokenAndAFaceStaysHidden()
    {
        const QTemporaryDir dir;
        const ModesWindow w(dir);
        w.play("goal: keys\n1~ 1 2* 2+ K K L");
        QVERIFY(w.spoken({0, 0}).startsWith("tile, face down")
                && w.spoken({2, 0}).contains("in ice"));
        QVERIFY(w.spoken({3, 0}).contains("with a clock") && w.spoken({4, 0}).startsWith("key")
                && w.spoken({6, 0}).startsWith("lock"));
        w.click({1, 0}, Qt::RightButton);
        QVERIFY(!w.spoken({0, 0}).contains("twin"));
        w.click({2, 0});
        QCOMPARE(w.message().title, "In ice");
        w.click({0, 0});
        QCOMPARE(w.spoken({0, 0}).section(u',', 0, 0), w.spoken({1, 0}).section(u',', 0, 0));
        w.click({1, 0});
        QVERIFY(w.press("Undo") && w.spoken({2, 0}).contains("in ice"));
        w.clickPair({{4, 0}, {5, 0}});
        QCOMPARE(w.message().title, "Goal reached!");
    }

    void aComboThatIsMissedLosesUnlessTheGameIsGentle()
    {
        for (const bool isGentle : {false, true}) {
            const QTemporaryDir dir;
            ModesWindow w(dir);
            w.settings.set(&Preferences::gentle, isGentle);
            w.play("goal: combo 2\n1 1 2 2");
            w.clickPair({{0, 0}, {1, 0}});
            w.clock.now += 7s;
            w.clickPair({{2, 0}, {3, 0}});
            QCOMPARE(w.message().title, isGentle ? "Board cleared!" : "Not quite");
        }
    }

    void theEditorKeepsADraftWithOneKeyButWritesNoSuchFile()
    {
        const QTemporaryDir dir;
        {
            const ModesWindow w(dir);
            w.window.run(command::editor);
            QVERIFY(w.press("Key"));
            w.click({0, 0});
            w.settle();
            QCOMPARE(w.message().text, "There must be exactly two keys, not 1.");
            QVERIFY(!w.profile.editor().savable().encode("link"));
        }
        const ModesWindow w(dir);
        w.window.run(command::editor);
        QVERIFY(w.press("Key"));
        w.click({1, 0});
        QVERIFY(w.press("Lock"));
        w.click({2, 0});
        w.settle();
        QCOMPARE(w.message().title, "Ready to play");
    }
};

QTEST_MAIN(LinkModesTest)
#include "LinkModesTest.moc"

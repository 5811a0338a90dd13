#include "play/LocalGomoku.h"
#include "gomoku/Positions.h"
#include "play/Fixtures.h"

#include <QTest>

using namespace lian;
using namespace lian::gomoku;
using namespace std::chrono_literals;
using test::pointNamed;

namespace {

/// Answers only when the test says so, even after it has been cancelled.
class PuppetPlayer : public Player
{
public:
    void ask(const Prompt &prompt) override
    {
        lastPrompt = prompt;
        isThinking = true;
    }
    void cancel() override { isThinking = false; }
    void answer(std::string_view point)
    {
        emit acted(lastPrompt.revision, Place{pointNamed(point)});
    }

    Prompt lastPrompt;
    bool isThinking = false;
};

struct Game
{
    explicit Game(const GomokuOptions &options) { game.start(options, 1); }

    std::unique_ptr<Player> makePlayer(const PlayerSpec &, const GomokuOptions &)
    {
        return makePuppet(computer);
    }

    static std::unique_ptr<Player> makePuppet(PuppetPlayer *&handle)
    {
        auto puppet = std::make_unique<PuppetPlayer>();
        handle = puppet.get();
        return puppet;
    }

    /// Each move comes from whoever is to act.
    void play(std::string_view text)
    {
        for (const Move move : *parseMoves(text, 15)) {
            if (game.awaitsInput())
                game.submit(actionFor(move));
            else
                computer->answer(formatMove(move, 15));
        }
    }

    std::string moves() const { return formatMoves(game.state().moves(), 15); }

    test::FakeClock clock;
    PuppetPlayer *computer = nullptr;
    PuppetPlayer *adviser = nullptr;
    LocalGomoku game{std::bind_front(&Game::makePlayer, this), makePuppet(adviser), clock.source()};
};

GomokuOptions twoPeople(Rules rules = {})
{
    return {.rules = rules, .players = {}};
}

constexpr auto blackWins = "a1a2b1b2c1c2d1d2e1";

} // namespace

class LocalGomokuTest : public QObject
{
    Q_OBJECT

private slots:
    void betweenPeopleUndoTakesOneMoveAtEveryPly()
    {
        Game local(twoPeople());
        local.play(blackWins);
        QCOMPARE(local.game.status(), Status::Over);
        for (std::size_t ply = 9; ply > 0; --ply) {
            QCOMPARE(local.game.state().moves().size(), ply);
            local.game.takeBack();
            QCOMPARE(local.game.status(), Status::Playing);
        }
        QVERIFY(!local.game.canTakeBack());
        while (local.game.canRedo())
            local.game.redo();
        QCOMPARE(local.moves(), blackWins);
    }

    void againstTheComputerUndoReturnsToYourTurn()
    {
        Game local({.players = {{PlayerKind::Computer}, {PlayerKind::Person}}});
        local.play("h8");
        QVERIFY(!local.game.canTakeBack());
        local.play("i9g7j10f6");
        local.game.takeBack();
        QCOMPARE(local.moves(), "h8i9g7");
        QVERIFY(local.game.awaitsInput());
        local.game.redo();
        QCOMPARE(local.moves(), "h8i9g7j10f6");
    }

    void undoWhileThinkingCancelsAndDropsTheLateAnswer()
    {
        Game local({});
        local.play("h8");
        QVERIFY(local.computer->isThinking);
        const Revision stale = local.computer->lastPrompt.revision;
        local.game.takeBack();
        QVERIFY(!local.computer->isThinking);
        local.computer->answer("i9");
        QCOMPARE(local.moves(), "");

        local.play("g7");
        emit local.computer->acted(stale, Place{pointNamed("i9")});
        QCOMPARE(local.moves(), "g7");
        QCOMPARE(local.game.game().tree.size(), 3); // h8 stays as a variation.
    }

    void clicksCountOnlyOnYourTurnAndOnAFreePoint()
    {
        Game local({});
        local.play("h8");
        local.game.submit(Place{pointNamed("a1")});
        local.play("i9i9j10");
        QCOMPARE(local.moves(), "h8i9j10");
    }

    void aHintIsShownAndNotPlayed()
    {
        Game local(twoPeople());
        local.game.requestHint();
        local.adviser->answer("h8");
        QVERIFY(local.game.hint() == Action(Place{pointNamed("h8")}));
        QCOMPARE(local.moves(), "");

        local.game.requestHint();
        local.play("a1");
        local.adviser->answer("h8");
        QVERIFY(!local.game.hint());
        QCOMPARE(local.game.game().hintsUsed, 1);
    }

    void takeBacksCanBeLimited()
    {
        Game local({.takeBacks = TakeBackLimit::Three});
        for (int left = 3; left > 0; --left) {
            local.play("h8i9");
            QCOMPARE(local.game.takeBacksLeft(), left);
            local.game.takeBack();
        }
        local.play("h8i9");
        local.game.takeBack();
        QCOMPARE(local.moves(), "h8i9");
    }

    void aForbiddenClickIsDeclinedButAnEnginesFoulLoses()
    {
        constexpr auto doubleThree = "f8a1g8a3h9a5h10a7h8";
        Game person({.rules = {Rule::Renju}});
        const QSignalSpy declined(&person.game, &LocalGomoku::foulDeclined);
        person.play(doubleThree);
        QCOMPARE(declined.size(), 1);
        QVERIFY(person.game.awaitsInput());

        Game engine(
            {.rules = {Rule::Renju}, .players = {{PlayerKind::Program}, {PlayerKind::Person}}});
        engine.play(doubleThree);
        QCOMPARE(engine.game.state().outcome()->ending, Ending::Foul);
    }

    void undoStepsBackThroughASwapOpening()
    {
        Game local({.rules = {.opening = Opening::Swap2}});
        local.play("h8i9g7");
        emit local.computer->acted(local.computer->lastPrompt.revision, ChooseColour{Stone::White});
        local.play("j10");
        local.game.takeBack();
        QCOMPARE(local.moves(), "h8i9");
        QCOMPARE(local.game.state().task(), Task::LayOut);
    }

    void clocksRunForTheSeatToActAndStopInAPause()
    {
        Game local({.clock = 1min, .increment = 5s});
        local.clock.now += 20s;
        local.play("h8");
        QCOMPARE(local.game.timeLeft(Seat::First), 45s);
        QCOMPARE(local.computer->lastPrompt.timeLeft, 60s);

        local.clock.now += 10s;
        local.game.setPaused(true);
        QVERIFY(!local.computer->isThinking);
        local.clock.now += 1h;
        local.game.setPaused(false);
        QCOMPARE(local.computer->lastPrompt.timeLeft, 50s);

        local.play("i9");
        local.clock.now += 45s;
        local.play("g7"); // Too late, though no tick has noticed yet.
        QCOMPARE(local.game.state().outcome()->ending, Ending::Time);
        QCOMPARE(local.moves(), "h8i9");
        local.game.takeBack();
        QCOMPARE(local.game.timeLeft(Seat::First), 45s);
    }

    void onlyTheFirstResultCounts()
    {
        Game local({});
        const QSignalSpy concluded(&local.game, &LocalGomoku::concluded);
        local.play("h8");
        local.game.resign();
        QCOMPARE(local.game.state().outcome()->winner, Seat::Second);
        local.game.takeBack();
        local.play(blackWins);
        QCOMPARE(local.game.status(), Status::Over);
        QCOMPARE(concluded.size(), 1);
    }

    void aFailedPlayerCostsNeitherMovesNorTime()
    {
        Game local({.clock = 1min});
        local.play("h8");
        emit local.computer->failed(local.computer->lastPrompt.revision, "It crashed.");
        QCOMPARE(local.game.failure(), "It crashed.");
        local.clock.now += 1h;
        local.game.substitute({PlayerKind::Person});
        local.play("i9");
        QCOMPARE(local.moves(), "h8i9");
    }
};

QTEST_GUILESS_MAIN(LocalGomokuTest)
#include "LocalGomokuTest.moc"

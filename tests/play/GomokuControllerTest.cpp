#include "play/GomokuController.h"
#include "gomoku/Positions.h"
#include "play/Fixtures.h"
#include "play/PersonPlayer.h"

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
    void ask(const Turn &turn) override
    {
        lastTurn = turn;
        isThinking = true;
    }
    void cancel() override { isThinking = false; }
    void answer(std::string_view point) { emit acted(lastTurn.revision, Place{pointNamed(point)}); }

    Turn lastTurn;
    bool isThinking = false;
};

struct Match
{
    explicit Match(const GomokuOptions &options) { game.start(options, 1); }

    std::unique_ptr<Player> makePlayer(const PlayerSpec &spec, const GomokuOptions &)
    {
        return spec.isPerson() ? std::make_unique<PersonPlayer>() : makePuppet(computer);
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
    GomokuController game{std::bind_front(&Match::makePlayer, this), makePuppet(adviser),
                          clock.source()};
};

GomokuOptions twoPeople(Rules rules = {})
{
    return {.rules = rules, .players = {}};
}

constexpr auto blackWins = "a1a2b1b2c1c2d1d2e1";

} // namespace

class GomokuControllerTest : public QObject
{
    Q_OBJECT

private slots:
    void betweenPeopleUndoTakesOneMoveAtEveryPly()
    {
        Match match(twoPeople());
        match.play(blackWins);
        QCOMPARE(match.game.status(), Status::Over);
        for (std::size_t ply = 9; ply > 0; --ply) {
            QCOMPARE(match.game.state().moves().size(), ply);
            match.game.takeBack();
            QCOMPARE(match.game.status(), Status::Playing);
        }
        QVERIFY(!match.game.canTakeBack());
        while (match.game.canRedo())
            match.game.redo();
        QCOMPARE(match.moves(), blackWins);
    }

    void againstTheComputerUndoReturnsToYourTurn()
    {
        Match match({.players = {{PlayerKind::Computer}, {PlayerKind::Person}}});
        match.play("h8");
        QVERIFY(!match.game.canTakeBack());
        match.play("i9g7j10f6");
        match.game.takeBack();
        QCOMPARE(match.moves(), "h8i9g7");
        QVERIFY(match.game.awaitsInput());
        match.game.redo();
        QCOMPARE(match.moves(), "h8i9g7j10f6");
    }

    void undoWhileThinkingCancelsAndDropsTheLateAnswer()
    {
        Match match({});
        match.play("h8");
        QVERIFY(match.computer->isThinking);
        const Revision stale = match.computer->lastTurn.revision;
        match.game.takeBack();
        QVERIFY(!match.computer->isThinking);
        match.computer->answer("i9");
        QCOMPARE(match.moves(), "");

        match.play("g7");
        emit match.computer->acted(stale, Place{pointNamed("i9")});
        QCOMPARE(match.moves(), "g7");
        QCOMPARE(match.game.game().tree.size(), 3); // h8 stays as a variation.
    }

    void clicksCountOnlyOnYourTurnAndOnAFreePoint()
    {
        Match match({});
        match.play("h8");
        match.game.submit(Place{pointNamed("a1")});
        match.play("i9i9j10");
        QCOMPARE(match.moves(), "h8i9j10");
    }

    void aHintIsShownAndNotPlayed()
    {
        Match match(twoPeople());
        match.game.requestHint();
        match.adviser->answer("h8");
        QVERIFY(match.game.hint() == Action(Place{pointNamed("h8")}));
        QCOMPARE(match.moves(), "");

        match.game.requestHint();
        match.play("a1");
        match.adviser->answer("h8");
        QVERIFY(!match.game.hint());
        QCOMPARE(match.game.game().hintsUsed, 1);
    }

    void takeBacksCanBeLimited()
    {
        Match match({.takeBacks = TakeBackLimit::Three});
        for (int left = 3; left > 0; --left) {
            match.play("h8i9");
            QCOMPARE(match.game.takeBacksLeft(), left);
            match.game.takeBack();
        }
        match.play("h8i9");
        match.game.takeBack();
        QCOMPARE(match.moves(), "h8i9");
    }

    void aForbiddenClickIsDeclinedButAnEnginesFoulLoses()
    {
        constexpr auto doubleThree = "f8a1g8a3h9a5h10a7h8";
        Match person({.rules = {Rule::Renju}});
        const QSignalSpy declined(&person.game, &GomokuController::foulDeclined);
        person.play(doubleThree);
        QCOMPARE(declined.size(), 1);
        QVERIFY(person.game.awaitsInput());

        Match engine(
            {.rules = {Rule::Renju}, .players = {{PlayerKind::Program}, {PlayerKind::Person}}});
        engine.play(doubleThree);
        QCOMPARE(engine.game.state().outcome()->ending, Ending::Foul);
    }

    void undoStepsBackThroughASwapOpening()
    {
        Match match({.rules = {.opening = Opening::Swap2}});
        match.play("h8i9g7");
        emit match.computer->acted(match.computer->lastTurn.revision, ChooseColour{Stone::White});
        match.play("j10");
        match.game.takeBack();
        QCOMPARE(match.moves(), "h8i9");
        QCOMPARE(match.game.state().phase(), Phase::OpeningStones);
    }

    void clocksRunForTheSeatToActAndStopInAPause()
    {
        Match match({.clock = 1min, .increment = 5s});
        match.clock.now += 20s;
        match.play("h8");
        QCOMPARE(match.game.timeLeft(Seat::First), 45s);
        QCOMPARE(match.computer->lastTurn.timeLeft, 60s);

        match.clock.now += 10s;
        match.game.setPaused(true);
        QVERIFY(!match.computer->isThinking);
        match.clock.now += 1h;
        match.game.setPaused(false);
        QCOMPARE(match.computer->lastTurn.timeLeft, 50s);

        match.play("i9");
        match.clock.now += 45s;
        match.play("g7"); // Too late, though no tick has noticed yet.
        QCOMPARE(match.game.state().outcome()->ending, Ending::Time);
        QCOMPARE(match.moves(), "h8i9");
        match.game.takeBack();
        QCOMPARE(match.game.timeLeft(Seat::First), 45s);
    }

    void onlyTheFirstResultCounts()
    {
        Match match({});
        const QSignalSpy concluded(&match.game, &GomokuController::concluded);
        match.play("h8");
        match.game.resign();
        QCOMPARE(match.game.state().outcome()->winner, Seat::Second);
        match.game.takeBack();
        match.play(blackWins);
        QCOMPARE(match.game.status(), Status::Over);
        QCOMPARE(concluded.size(), 1);
    }

    void aFailedPlayerCostsNeitherMovesNorTime()
    {
        Match match({.clock = 1min});
        match.play("h8");
        emit match.computer->failed(match.computer->lastTurn.revision, "It crashed.");
        QCOMPARE(match.game.failure(), "It crashed.");
        match.clock.now += 1h;
        match.game.substitute({PlayerKind::Person});
        match.play("i9");
        QCOMPARE(match.moves(), "h8i9");
    }
};

QTEST_GUILESS_MAIN(GomokuControllerTest)
#include "GomokuControllerTest.moc"

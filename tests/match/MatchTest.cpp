#include "match/Match.h"
#include "gomoku/Positions.h"
#include "link/Notation.h"

#include <QTest>

using namespace lian;
using namespace std::chrono_literals;

namespace {

LinkMatch matchOn(std::string_view board, LinkTerms terms)
{
    return LinkMatch({{*link::parseBoard(board)}, {.hints = 1, .shuffles = 1}, true, Random(1)},
                     terms);
}

/// The two tiles at the start of that row.
link::Pair pairIn(int row)
{
    return {{{0, row}, {1, row}}};
}

constexpr auto threePairs = "1 1\n2 2\n3 3";
// Linking the top row leaves the others crossed.
constexpr auto deadEndAhead = "edge: closed\n1 1\n1 2\n2 1";

} // namespace

class MatchTest : public QObject
{
    Q_OBJECT

private slots:
    void undoReturnsTimeAndATakeBackDoesNot()
    {
        GomokuMatch match({}, {.clock = 1min, .increment = 5s});
        QVERIFY(match.apply(gomoku::Place{{7, 7}}, 20s) && match.apply(gomoku::Place{{8, 8}}, 30s));
        QCOMPARE(match.timeLeft(Seat::First, 31s), 44s);

        GomokuMatch agreed = match;
        agreed.takeBack(Seat::Second, 31s);
        QCOMPARE(agreed.timeLeft(Seat::Second, 31s), 55s);
        QCOMPARE(agreed.timeLeft(Seat::First, 40s), 44s);

        match.undo();
        QCOMPARE(match.timeLeft(Seat::Second, match.steps().back().at), 60s);
        QVERIFY(match.isOverdue(Seat::Second, 80s) && !match.isOverdue(Seat::First, 80s));
    }

    void anActionsEffectsNameItsSeat()
    {
        GomokuMatch match;
        const Effects effects = *match.apply(gomoku::Resign{Seat::Second}, {});
        QCOMPARE(effects.front().seat, Seat::Second);
        QVERIFY(effects.back().is(Effect::Kind::Ended));
        QCOMPARE(match.apply(gomoku::Pass{}, {}).error(), gomoku::Refusal::GameOver);
    }

    void aloneUndoKeepsTheTimeGainedAndADeadEndStopsTheClock()
    {
        LinkMatch match = matchOn(deadEndAhead, {.timeLimit = 60s});
        QVERIFY(match.apply(Seat::First, pairIn(0), 10s) && match.isDeadEnd());
        QVERIFY(match.apply(Seat::First, link::Hint{}, 1min));
        QCOMPARE(match.timeLeft(1h), 52s);

        match.rewind(match.stepBeforeLastMove().value(), 1h);
        QCOMPARE(match.state().items().hints, 1);
        QCOMPARE(match.timeLeft(1h + 2s), 50s);
        QVERIFY(match.apply(Seat::First, pairIn(0), 1h + 2s));
        QCOMPARE(match.timeLeft(2h), 50s);
    }

    void amongRivalsADeadEndIsShuffledAndNoTimeIsGained()
    {
        LinkMatch match = matchOn(deadEndAhead, {.seats = 3, .timeLimit = 60s});
        QVERIFY(contains(*match.apply(seatAt(2), pairIn(0), 10s), Effect::Kind::Shuffled));
        QVERIFY(!match.state(seatAt(2)).isDeadEnd());
        QCOMPARE(match.state(Seat::First).pairsLeft(), 3);
        QCOMPARE(match.timeLeft(20s), 40s);
    }

    void anyOfOneToSixSeatsCanWinARace()
    {
        for (int seats = 1; seats <= LinkTerms::maxSeats; ++seats) {
            LinkMatch match = matchOn(threePairs, {.seats = seats});
            for (int index = 0; index < seats; ++index)
                QVERIFY(match.apply(seatAt(index), pairIn(0), {}));
            const Seat last = seatAt(seats - 1);
            QVERIFY(match.apply(last, pairIn(1), {}));
            QVERIFY(contains(*match.apply(last, pairIn(2), {}), Effect::Kind::Ended));
            QCOMPARE(match.outcome(), LinkMatch::Outcome{last});
            QCOMPARE(match.apply(Seat::First, pairIn(1), {}).error(), link::Refusal::OutOfTurn);
        }
    }

    void whenTimeIsUpOnlyAClearLeaderWins()
    {
        LinkMatch match = matchOn(threePairs, {.seats = 4, .timeLimit = 10s});
        QVERIFY(match.apply(seatAt(1), pairIn(0), {}) && match.apply(seatAt(3), pairIn(0), {}));
        LinkMatch tied = match;
        tied.timeUp(10s);
        QCOMPARE(tied.outcome(), (LinkMatch::Outcome{{}, LinkMatch::Ending::Time}));

        QVERIFY(match.apply(seatAt(3), pairIn(1), {}));
        match.timeUp(10s);
        QCOMPARE(match.outcome()->winner, seatAt(3));
    }

    void turnsGoRoundAndPassOverWhoeverHasResigned()
    {
        LinkMatch match = matchOn(threePairs, {.seats = 4, .takesTurns = true});
        QVERIFY(!match.apply(Seat::Second, pairIn(0), {})
                && match.apply(Seat::First, pairIn(0), 5s));
        QCOMPARE(match.score(Seat::First), 20);
        QVERIFY(match.resign(seatAt(2), 6s).empty() && match.timeUp(20s).empty());
        QCOMPARE(match.turn(), seatAt(3));

        QVERIFY(match.resign(seatAt(3), 21s).empty());
        QCOMPARE(match.turn(), Seat::First);
        match.resign(Seat::First, 22s);
        QCOMPARE(match.outcome(),
                 (LinkMatch::Outcome{Seat::Second, LinkMatch::Ending::Resignation}));
    }

    void playingOnDeclinesAProposal()
    {
        Match match{GomokuMatch()};
        QVERIFY(contains(match.apply(Seat::Second, Propose{Proposal::Draw}, {}).value(),
                         Effect::Kind::Proposed));
        QVERIFY(!match.apply(Seat::Second, Answer{true}, {}));
        QVERIFY(match.apply(Seat::First, gomoku::Place{{7, 7}}, {}));
        QVERIFY(!match.apply(Seat::First, Answer{true}, {}) && !match.isOver());
    }
};

QTEST_APPLESS_MAIN(MatchTest)
#include "MatchTest.moc"

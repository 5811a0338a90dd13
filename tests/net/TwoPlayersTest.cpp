#include "net/Bot.h"
#include "net/MemoryLink.h"

#include <QTest>

// Crossing messages, the clock and absences in a game for two.

using namespace lian;
using namespace lian::net;
using namespace std::chrono_literals;
using gomoku::Place;
using test::fingerprint;
using test::MemoryRoom;
using Stage = Guest::Stage;

class TwoPlayersTest : public QObject
{
    Q_OBJECT

private slots:
    void twoTakeBacksCross()
    {
        MemoryRoom room;
        room.begin();
        room.ann().submit(Place{{7, 7}});
        room.settle();
        room.bo().submit(Place{{8, 8}});
        room.settle();

        room.bo().submit(Propose{Proposal::TakeBack});
        room.ann().submit(Propose{Proposal::TakeBack});
        room.settle();
        QCOMPARE(room.bo().match()->openProposal()->by, Seat::First);
        room.bo().submit(Answer{true});
        room.settle();
        QVERIFY(room.bo().match()->gomoku()->state().moves().empty());
        QCOMPARE(fingerprint(room.bo()), fingerprint(room.ann()));
    }

    void aMoveCrossesAResignation()
    {
        MemoryRoom room({.first = Role::Guest});
        room.begin();
        room.bo().submit(Place{{7, 7}});
        room.ann().submit(GiveUp{});
        room.settle();
        QCOMPARE(room.bo().stage(), Stage::Inside);
        QCOMPARE(room.bo().match()->winner(), room.bo().seat());
        QCOMPARE(room.bo().match()->gomoku()->state().outcome()->ending,
                 gomoku::Ending::Resignation);
    }

    void crossingOffersOfADrawAgree()
    {
        MemoryRoom room;
        room.begin();
        room.bo().submit(Propose{Proposal::Draw});
        room.ann().submit(Propose{Proposal::Draw});
        room.settle();
        QVERIFY(room.bo().match()->isOver() && !room.bo().match()->winner());
    }

    void aSilentDropIsNoticedStopsTheClockAndHeals()
    {
        MemoryRoom room({.clock = 1min});
        room.begin();
        room.wait(10s);
        room.unplug("Bo", {false, false});
        room.wait(4500ms);
        QCOMPARE(room.ann().absentee(), Seat::Second);
        QCOMPARE(room.bo().stage(), Stage::Reconnecting);
        room.wait(100s);

        room.offline.clear();
        while (!room.bo().isLive())
            room.wait(500ms);
        room.wait(49s); // The seconds in which the drop went unnoticed are not charged.
        QVERIFY(!room.bo().match()->isOver());
        room.wait(3s);
        QCOMPARE(room.bo().match()->winner(), room.bo().seat());
        QCOMPARE(room.bo().match()->gomoku()->state().outcome()->ending, gomoku::Ending::Time);
    }

    void aFrozenRoomTakesNobodysTime()
    {
        MemoryRoom room({.first = Role::Guest, .clock = 1min});
        room.begin();
        room.wait(10s);
        for (int step = 0; step < 140; ++step) {
            room.clock.now += 500ms;
            room.bo().tick();
        }
        room.settle(); // It wakes to the last pings.
        room.wait(3s);

        QVERIFY(room.bo().isLive() && room.bo().isGameUnderWay());
        QVERIFY(room.bo().match()->gomoku()->timeLeft(Seat::First, room.bo().clock()) > 45s);
    }

    void aPlayerWhoIsCutOffInTheLastSecondDoesNotLose()
    {
        MemoryRoom room({.first = Role::Guest, .clock = 1min});
        room.begin();
        room.wait(59s);
        room.unplug("Bo", {false, false});
        room.wait(10s);
        QVERIFY(room.ann().absentee() && room.ann().isGameUnderWay());
    }

    void whoeverStaysAwayForfeitsAndIsToldSo()
    {
        MemoryRoom room;
        room.begin();
        room.unplug("Bo");
        room.wait(longestAbsence - 1s);
        QVERIFY(room.ann().isGameUnderWay() && !room.ann().canCallOff());
        room.wait(1s);
        QCOMPARE(room.ann().match()->winner(), Seat::First);

        room.start(room.bo().ticket(), {.isReturning = true});
        room.offline.clear();
        room.wait(6s);
        QCOMPARE(room.bo().match()->winner(), Seat::First);
        QCOMPARE(room.bo().seat(), Seat::Second);
    }

    void reconnectingCannotStopAClockForEver()
    {
        MemoryRoom room({.first = Role::Guest, .clock = 1min});
        room.begin();
        room.guests.erase("Bo");
        const auto began = room.clock.now;
        while (room.ann().isGameUnderWay() && room.clock.now - began < 10min)
            room.replyTo(test::hello({}, "Bo"), "Bo", 3s);
        QCOMPARE(room.ann().match()->winner(), room.ann().seat());
        QVERIFY(room.clock.now - began >= Room::longestWaitInAll);
    }

    void anImpostorOnTheWayBackCostsNoGame()
    {
        MemoryRoom room;
        room.begin();
        room.start({.name = "Bo", .room = "on a server", .token = "Bo"}, {});
        room.hub->open("on a server", room.room().state());
        room.settle();
        for (const Reason reason : {Reason::WrongHost, Reason::Untrusted, Reason::OtherVersion}) {
            emit room.pipes.back()->ends.member->broken(reason);
            QCOMPARE(room.bo().stage(), Stage::Reconnecting);
            room.wait(2s);
            QCOMPARE(room.bo().stage(), Stage::Inside);
        }
    }

    void whenBothHaveBeenAwayNeitherForfeits()
    {
        MemoryRoom room;
        room.begin();
        room.enter("Cy");
        room.unplug("Bo");
        room.restart(room.room().state());
        room.wait(2 * longestAbsence);
        QVERIFY(room.ann().isGameUnderWay() && room.ann().canCallOff());

        room.ann().leave();
        room.offline.clear();
        room.wait(6s);
        QVERIFY(!room.ann().match()->isOver() && !room.bo().match() && !room["Cy"].match());
        QCOMPARE(room.bo().self().wins, 0);
    }

    void aGuestWhoStaysMayClaimFromAHostWhoHasGone()
    {
        for (const bool hasAnotherRoom : {true, false}) {
            MemoryRoom room;
            room.begin();
            room.guests.erase("Ann");
            if (hasAnotherRoom)
                room.restart(RoomState::found({}, "another", "Ann", "Ann"));
            else
                room.unplug("Bo");
            room.wait(longestAbsence - 1s);
            room.bo().claimWin();
            QVERIFY(room.bo().isGameUnderWay());
            room.wait(2s);
            room.bo().claimWin();
            QCOMPARE(room.bo().match()->winner(), Seat::Second);
        }
    }

    void aGuestWhoFrozeCannotClaimTheWin()
    {
        MemoryRoom room;
        room.begin();
        for (int second = 0; second < 5; ++second) {
            room.clock.now += 1s;
            room.hub->tick();
        }
        room.settle();
        room.unplug("Bo");
        room.wait(longestAbsence + 5s);
        QVERIFY(room.bo().canCallOff() && !room.bo().canClaimWin());
    }

    void aSavedRoomKeepsTheTimeSinceTheLastMove()
    {
        MemoryRoom room({.clock = 1min});
        room.begin();
        room.wait(20s);
        QVERIFY(room.room().state().clock >= 18s);
    }

    void aRacerNeverWaitsForTheNetwork()
    {
        MemoryRoom room({.contest = Contest::LinkRace});
        room.begin();
        room.cut("Bo");
        Random random(1);
        for (int left = 29; left >= 0; --left) {
            room.bo().submit(*test::someMove(room.bo(), random));
            QCOMPARE(room.bo().shownMatch().link()->state(Seat::Second).pairsLeft(), left);
        }
        QVERIFY(!room.bo().match()->isOver());
        room.wait(2s);
        QCOMPARE(room.ann().match()->linkOutcome(), LinkMatch::Outcome{Seat::Second});
    }

    void byTurnsAQuickerPairScoresMore()
    {
        MemoryRoom room({.contest = Contest::LinkTurns});
        room.begin();
        Random random(1);
        QVERIFY(!test::someMove(room.bo(), random));
        room.wait(2s);
        room.ann().submit(*test::someMove(room.ann(), random));
        room.settle();
        room.wait(9s);
        room.bo().submit(*test::someMove(room.bo(), random));
        room.settle();
        room.wait((LinkMatch::turnTime + 1s) * LinkMatch::maxMissedTurns);
        const LinkMatch &match = *room.bo().match()->link();
        QCOMPARE(match.score(Seat::First), 23);
        QCOMPARE(match.score(Seat::Second), 16);
        QCOMPARE(match.outcome(), (LinkMatch::Outcome{Seat::First, LinkMatch::Ending::Time}));
    }

    void aPlayerWhoBreaksTheRulesIsSentAway()
    {
        MemoryRoom room;
        room.begin();
        room.guests.erase("Bo");
        constexpr Seat own = Seat::Second;
        for (const Request &request :
             {Request{0, 0, own, Place{{7, 7}}}, Request{0, 0, own, Answer{true}},
              Request{0, 0, own, TimeUp{}}, Request{0, 9, own, GiveUp{}},
              Request{1, 0, own, GiveUp{}}, Request{0, 0, own, link::Pair{}},
              Request{0, 0, own, UsePower{}}})
            QCOMPARE(room.replyTo(test::hello({}, "Bo") + encode(request)), Reason::Illegal);
        QCOMPARE(room.room().match().actionCount(), 0);
    }

    void aMemberChecksTheRoomToo()
    {
        for (const Event &event : {Event{Seat::Second, TimeUp{}}, Event{seatAt(4), GiveUp{}}}) {
            MemoryRoom room;
            room.begin();
            room.pipes.back()->bytesFor.member += encode(event);
            room.settle();
            QCOMPARE(room.bo().stage(), Stage::Ended);
            QCOMPARE(room.bo().farewell()->reason, Reason::Illegal);
        }
    }
};

QTEST_GUILESS_MAIN(TwoPlayersTest)
#include "TwoPlayersTest.moc"

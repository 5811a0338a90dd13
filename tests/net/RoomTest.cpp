#include "net/Bot.h"
#include "net/MemoryLink.h"

#include <QTest>

// A room's members, places and rounds. TwoPlayersTest has the game for two and its clock.

using namespace lian;
using namespace lian::net;
using namespace std::chrono_literals;
using gomoku::Place;
using test::fingerprint;
using test::hello;
using test::MemoryRoom;
using Stage = Guest::Stage;

namespace {

QByteArray founding(const QString &room, const QString &code = QString(32, u'a'))
{
    return encode(Hello{
        .room = room.rightJustified(16, u'0'), .code = code, .token = room, .founding = Terms()});
}

void becomeServer(MemoryRoom &place, HubLimits limits)
{
    place.guests.clear();
    place.hub.emplace(limits, place.clock.source(), [] { return 1; });
}

int pairsLeft(const Match &match, Seat seat)
{
    return match.link()->state(seat).pairsLeft();
}

} // namespace

class RoomTest : public QObject
{
    Q_OBJECT

private slots:
    void nothingBeginsUntilTheTermsInForceAreAccepted()
    {
        const Terms renju{.rules = {gomoku::Rule::Renju, 19}, .clock = 3min};
        MemoryRoom room;
        room.enter("Bo").ask(SetTerms{renju});
        room.wait(1min);
        QVERIFY(room.bo().lobby()->terms == Terms() && !room.bo().match());

        room.ann().ask(SetTerms{renju});
        room.bo().setReady(true); // It crosses the change.
        room.settle();
        QVERIFY(room.bo().lobby()->terms == renju && !room.bo().match());
        room.bo().setReady(true);
        room.settle();
        QCOMPARE(room.bo().match()->gomoku()->state().rules().size, 19);
    }

    void aRematchChangesSidesAndTheScoreRuns()
    {
        MemoryRoom room;
        room.enter("Bo");
        for (const int round : {0, 1, 2}) {
            room.begin({});
            QCOMPARE(room.bo().round().number, round);
            QCOMPARE(room.bo().seat(), round == 1 ? Seat::First : Seat::Second);
            (round == 1 ? room.ann() : room.bo()).submit(GiveUp{});
            room.settle();
            room.restart(RoomState::fromJson(room.room().state().toJson()).value());
            room.wait(2s);
        }
        QCOMPARE(room.ann().self().wins, 2);
        QCOMPARE(room.bo().self().wins, 1);
    }

    void aSpectatorComesAtAnyTimeAndTakesASeatAfterwards()
    {
        MemoryRoom room;
        room.begin();
        room.ann().submit(Place{{7, 7}});
        Guest &cy = room.enter("Cy");
        QVERIFY(!cy.seat() && !cy.isLive());
        QCOMPARE(fingerprint(cy), fingerprint(room.ann()));
        room.bo().submit(Place{{8, 8}});
        room.bo().ask(Sit{});
        cy.ask(Sit{1});
        room.settle();
        QVERIFY(cy.match()->actionCount() == 2 && !cy.self().place);

        room.bo().leave();
        cy.ask(Sit{1});
        room.settle();
        room.begin({});
        QCOMPARE(cy.seat(), Seat::First);
    }

    void aSpectatorsMoveAndAMoveForAnothersSeatAreRefused()
    {
        MemoryRoom room;
        room.begin();
        const QByteArray move = encode(Request{0, 0, Seat::First, Place{{7, 7}}});
        QCOMPARE(room.replyTo(hello("123456") + move), Reason::Illegal);
        QCOMPARE(room.replyTo(hello({}, "Bo") + move), Reason::Illegal);
        QCOMPARE(room.room().match().actionCount(), 0);
        QCOMPARE(room.replyTo(hello({}, "Ann") + move), std::nullopt);
        QCOMPARE(room.room().match().actionCount(), 1);

        MemoryRoom battle(test::battleFor(3));
        battle.begin();
        for (const Seat seat : {seatAt(0), seatAt(5)})
            QCOMPARE(battle.replyTo(hello({}, "Bo") + encode(Request{0, 0, seat, GiveUp{}})),
                     Reason::Illegal);
        battle.replyTo(hello({}, "Bo") + encode(Request{0, 0, seatAt(2), GiveUp{}}));
        QCOMPARE(battle.room().match().actionCount(), 0);
    }

    void whoeverIsRemovedCannotComeBack()
    {
        MemoryRoom room;
        room.begin();
        const MemberId cy = room.enter("Cy").self().id;
        room.bo().ask(Remove{cy, "111111"});
        room.ann().ask(Remove{room.bo().self().id, "222222"}); // The game is on.
        room.settle();
        QCOMPARE(room.ann().lobby()->members.size(), 3U);

        room.enter("Cy's double");
        room.unplug("Cy's double");
        room.unplug("Bo");
        room.ann().ask(Remove{cy, "654321"});
        room.settle();
        QCOMPARE(room["Cy"].farewell()->reason, Reason::Removed);
        QCOMPARE(room.enter("Cy").farewell()->reason, Reason::WrongCode);
        room.offline.clear();
        room.wait(6s);
        QVERIFY(room.bo().isLive() && room.bo().ticket().code == "654321");
        QCOMPARE(room["Cy's double"].ticket().code, "123456");
        QCOMPARE(room.ann().lobby()->members.size(), 2U);
    }

    void remarksArePlainSignedByTheRoomAndLimited()
    {
        MemoryRoom room;
        room.enter("Bo").ask(Remark{QString("<b>hi\u202e\n" + QString(500, u'!')), "Ann"});
        room.settle();
        const Remark heard = room.ann().remarks().back();
        QCOMPARE(heard.name, "Bo");
        QCOMPARE(std::get<QString>(heard.words), "<b>hi " + QString(maxRemarkLength - 6, u'!'));
        for (int count = 0; count < 100; ++count)
            room.bo().ask(Remark{Phrase::Oops});
        room.settle();
        QCOMPARE(room.ann().remarks().size(), 20U);
    }

    void anOwnerWhoLeavesOrStaysAwayHandsTheRoomOn()
    {
        for (const bool leaves : {true, false}) {
            MemoryRoom room;
            room.enter("Bo");
            leaves ? room.ann().leave() : room.unplug("Ann");
            room.wait(1min);
            QCOMPARE(room.bo().isOwner(), leaves);
            room.wait(1min + 1s);
            QVERIFY(room.bo().isOwner() && room.bo().lobby()->freePlace() == 0);
        }
    }

    void whoeverComesToAnEmptiedRoomOwnsIt()
    {
        MemoryRoom room(test::battleFor(2));
        room.ann().leave();
        room.settle();
        room.begin();
        QVERIFY(room.bo().isOwner() && room.bo().isGameUnderWay());
    }

    void aBattlesTermsDoNotHoldUpAnotherGame()
    {
        MemoryRoom room({.contest = Contest::LinkTurns, .battle = {.seats = 5}, .map = 2});
        room.begin();
        QVERIFY(room.bo().isGameUnderWay());
    }

    void aCrowdCannotKeepTheLobbyChanging()
    {
        MemoryRoom room;
        for (int count = 0; count < 10; ++count)
            room.enter(QString::number(count));
        int changes = 0;
        connect(&room.room(), &Room::changed, this, [&changes] { ++changes; });
        for (int count = 0; count < 10; ++count) {
            for (const auto &[name, guest] : room.guests) {
                guest->ask(Sit{});
                guest->ask(Sit{1});
            }
        }
        room.settle();
        QVERIFY(changes > 0 && changes <= 2 * Lobby::maxMembers);

        room.wait(1s);
        const int before = changes;
        room.ann().ask(SetTerms{test::battleFor(3)});
        room.settle();
        QCOMPARE(changes, before + 1);
    }

    void aFullRoomSaysSo()
    {
        MemoryRoom room;
        for (int count = 1; count < Lobby::maxMembers; ++count)
            room.enter(QString(maxNameLength - 2, u'明') + QString::number(count));
        QCOMPARE(room.ann().lobby()->members.size(), std::size_t{Lobby::maxMembers});
        QCOMPARE(room.enter("Bo").farewell()->reason, Reason::Full);
        room.unplug(room.ann().lobby()->members.back().name);
        QCOMPARE(room.enter("Bo").stage(), Stage::Inside);
    }

    void theOwnersProgramPlaysTheEmptySeatsOrElseAnothers()
    {
        Terms terms = test::battleFor(4);
        terms.battle.hasTeams = true;
        terms.rivals = RivalStrength::Champion;
        MemoryRoom room(terms);
        room.enter("Bo").setReady(true);
        room.wait(1s);
        QVERIFY(!room.bo().match());
        room.begin({});
        QCOMPARE(room.bo().secondsToGo(), 3);
        room.wait(10s);
        const int pairs = pairsLeft(*room.bo().match(), seatAt(3));
        QVERIFY(pairs < pairsLeft(*room.bo().match(), seatAt(1)));

        room.unplug("Ann");
        room.wait(2min);
        QCOMPARE(room.bo().match()->linkOutcome()->ending, LinkMatch::Ending::Cleared);
        QCOMPARE(room.bo().self().wins, room.bo().match()->winner() == seatAt(3) ? 1 : 0);
    }

    void nobodyIsHeldUpInABattle()
    {
        MemoryRoom room(test::battleFor(3));
        room.begin({"Bo", "Cy"});
        Random random(1);
        room.bo().submit(*test::someMove(room.bo(), random)); // Too soon.
        room.wait(4s);
        QCOMPARE(room.room().match().actionCount(), 0);

        room.unplug("Bo");
        room.unplug("Cy");
        for (int second = 0; second < 32; ++second) {
            if (second == 20)
                room.offline.remove("Bo");
            for (Guest *guest : {&room.ann(), &room.bo()}) {
                if (second % 4 == 0)
                    guest->submit(test::somePair(*guest, random));
            }
            room.wait(1s);
        }
        const BattleMatch &battle = *room.ann().match()->battle();
        QVERIFY(battle.mayPlay(seatAt(0)) && battle.mayPlay(seatAt(1)));
        QCOMPARE(battle.fighter(seatAt(2)).outAt, BattleMatch::barTime);
    }

    void ownPairsAndItemsShowAtOnceInABattle()
    {
        MemoryRoom room(test::battleFor(2));
        room.begin();
        room.wait(4s);
        Random random(1);
        const int pairs = pairsLeft(*room.bo().match(), Seat::Second);
        int removals = 0;
        connect(&room.bo(), &Guest::happened, this, [&](const Effects &effects) {
            removals +=
                !effects.empty() && std::holds_alternative<link::Removal>(effects.front().what) ? 1
                                                                                                : 0;
        });
        for (int step = 1; step <= 6; ++step) {
            room.bo().submit(test::somePair(room.bo(), random));
            room.bo().submit(UsePower{Power::Shuffle});
            QCOMPARE(pairsLeft(room.bo().shownMatch(), Seat::Second), pairs - step);
        }
        const QString shown = fingerprint(room.bo().round(), room.bo().shownMatch());
        room.settle();
        QCOMPARE(fingerprint(room.ann()), shown);
        QCOMPARE(removals, 6);
    }

    void pairsThatCrossAnAttackAreTakenBack()
    {
        MemoryRoom room(test::battleFor(2));
        room.begin();
        room.wait(4s);
        Random random(1);
        while (room.ann().match()->battle()->fighter(Seat::First).attacks.empty()) {
            room.ann().submit(test::somePair(room.ann(), random));
            room.settle();
            QVERIFY(room.ann().isGameUnderWay());
        }
        room.ann().submit(UsePower{
            room.ann().match()->battle()->fighter(Seat::First).attacks.front(), Seat::Second});
        room.settle();
        room.wait(BattleMatch::warningTime - 500ms);
        room.tick(600ms);
        room.bo().submit(test::somePair(room.bo(), random));
        QVERIFY(room.bo().shownMatch().link()->score(Seat::Second) > 0);
        room.settle();
        QCOMPARE(room.bo().shownMatch().link()->score(Seat::Second), 0);
        QCOMPARE(fingerprint(room.bo().round(), room.bo().shownMatch()), fingerprint(room.ann()));
    }

    void aGuesserLocksOutNobodyElse()
    {
        MemoryRoom room;
        for (int guess = 0; guess < Hub::guessBurst; ++guess)
            QCOMPARE(room.replyTo(hello("000000")), Reason::WrongCode);
        QCOMPARE(room.replyTo(hello("123456")), Reason::TooManyGuesses);
        QCOMPARE(room.enter("Bo").stage(), Stage::Inside);
        room.wait(Hub::guessInterval);
        QCOMPARE(room.replyTo(hello("123456")), std::nullopt);

        becomeServer(room, {});
        QCOMPARE(room.replyTo(founding("1")), std::nullopt);
        Hello call{.room = "0000000000000001", .code = QString(32, u'b'), .token = "neighbour"};
        for (int guess = 0; guess < 2 * Hub::guessBurst; ++guess)
            QCOMPARE(room.replyTo(encode(call)), Reason::WrongCode);
        call.code.fill(u'a');
        QCOMPARE(room.replyTo(encode(call)), std::nullopt);
    }

    void strangersGetNowhereAndDisturbNothing()
    {
        MemoryRoom room;
        room.begin();
        QCOMPARE(room.replyTo("{\"type\":\"hello\",\"version\":3,\"new\":[]}\n"),
                 Reason::OtherVersion);
        QCOMPARE(room.replyTo("GET / HTTP/1.1\r\n"), Reason::Malformed);
        QCOMPARE(room.replyTo(QByteArray(100'000, '[')), Reason::Oversized);
        QCOMPARE(room.replyTo(encode(Ping{}).repeated(1000)), Reason::Flooding);
        QCOMPARE(room.replyTo(encode(Request{0, 0, Seat::First, GiveUp{}})), Reason::Illegal);
        QCOMPARE(room.replyTo(founding("1")), Reason::NoServer);
        QCOMPARE(room.replyTo({}, "stranger", 5s), Reason::Silent);

        std::vector<std::unique_ptr<Wire>> crowd;
        std::generate_n(std::back_inserter(crowd), 100, [&] { return room.dial("crowd"); });
        room.tick({});
        QCOMPARE(
            std::ranges::count_if(room.pipes, [](const auto &pipe) { return pipe->ends.room; }),
            HubLimits().strangersPerOrigin + 2);
        QCOMPARE(room.enter("Cy").stage(), Stage::Inside);
        QVERIFY(room.bo().isLive() && room.room().match().actionCount() == 0);
    }

    void aServerRefusesPastItsLimits()
    {
        MemoryRoom server;
        becomeServer(server, {.rooms = 3,
                              .roomsPerOrigin = 2,
                              .members = 5,
                              .membersPerOrigin = 3,
                              .callsPerOrigin = 2});
        QCOMPARE(server.replyTo(founding("../../etc/passwd")), Reason::Illegal);
        QCOMPARE(server.replyTo(founding("1", "123456")), Reason::Illegal);
        const auto call = [&](const QString &room, const QString &origin) {
            return server.replyTo(founding(room), origin);
        };
        QVERIFY(!call("1", "A") && !call("2", "A"));
        QCOMPARE(call("3", "A"), Reason::Busy);
        QVERIFY(!call("3", "B"));
        QCOMPARE(call("4", "C"), Reason::Busy);

        int tokens = 0;
        const auto join = [&](const QString &origin) {
            const Hello known{.room = "0000000000000001",
                              .code = QString(32, u'a'),
                              .token = "t" + QString::number(++tokens)};
            return server.replyTo(encode(known), origin);
        };
        QVERIFY(!join("A"));
        QCOMPARE(join("A"), Reason::Busy);
        QVERIFY(!join("B"));
        QCOMPARE(join("C"), Reason::Busy);

        QVERIFY(server.hub->takesCallFrom("A") && server.hub->takesCallFrom("A"));
        QVERIFY(!server.hub->takesCallFrom("A") && server.hub->takesCallFrom("B"));
    }

    void emptyAndIdleRoomsExpire()
    {
        MemoryRoom place;
        place.begin();
        const RoomState playing = place.room().state();
        becomeServer(place, {});
        place.hub->open("playing", playing);
        place.hub->open("idle", RoomState::found({}, "1", "Ann", "Ann"));
        QCOMPARE(place.replyTo(founding("1") + encode(Bye{})), std::nullopt);
        place.tick(Hub::idleLife - 1s);
        QVERIFY(!place.hub->room("0000000000000001") && place.hub->room("idle"));
        place.tick(1s);
        QVERIFY(!place.hub->room("idle") && place.hub->room("playing"));
        place.tick(Hub::unfinishedLife);
        QVERIFY(!place.hub->room("playing"));
    }
};

QTEST_GUILESS_MAIN(RoomTest)
#include "RoomTest.moc"

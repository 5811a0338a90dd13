#include "Files.h"
#include "core/Names.h"
#include "net/Bot.h"
#include "net/MemoryLink.h"
#include "net/client/Address.h"

#include <QJsonDocument>
#include <QTest>

using namespace lian;
using namespace lian::net;
using namespace std::chrono_literals;
using gomoku::Place;
using test::fingerprint;
using test::MemoryRoom;
using Stage = Peer::Stage;

namespace {

/// Connects, writes the bytes, and returns the reason that it is sent away with.
std::optional<Reason> replyTo(MemoryRoom &room, const QByteArray &bytes,
                              std::chrono::milliseconds wait = {})
{
    const std::unique_ptr<Wire> wire = room.dial();
    QByteArray reply;
    QObject::connect(wire.get(), &Wire::received, [&](const QByteArray &more) { reply += more; });
    wire->write(bytes);
    room.settle();
    room.wait(wait);
    const std::optional<Message> last = decode(reply.trimmed().split('\n').back());
    const Bye *bye = last ? std::get_if<Bye>(&*last) : nullptr;
    return bye ? std::optional(bye->reason) : std::nullopt;
}

QByteArray hello(const QString &code, const QString &token = "stranger")
{
    return encode(Hello{protocolVersion, code, token, "Cy"});
}

} // namespace

class PeersTest : public QObject
{
    Q_OBJECT

private slots:
    void theGuestSeesTheTermsBeforeAnythingBegins()
    {
        const Terms terms{.rules = {gomoku::Rule::Renju, 19}, .clock = 3min};
        MemoryRoom room({terms});
        room.guest = room.newGuest("123456", "token");
        room.wait(1min);
        QCOMPARE(room.guest->stage(), Stage::Offered);
        QVERIFY(room.guest->saved().round.terms == terms);
        QCOMPARE(room.guest->saved().opponent, "Ann");
        QVERIFY(!room.host->match());
    }

    void twoTakeBacksCross()
    {
        MemoryRoom room({});
        room.begin();
        room.host->submit(Place{{7, 7}});
        room.settle();
        room.guest->submit(Place{{8, 8}});
        room.settle();

        room.guest->submit(Propose{Proposal::TakeBack});
        room.host->submit(Propose{Proposal::TakeBack});
        room.settle();
        QCOMPARE(room.guest->match()->openProposal()->by, Seat::First);
        room.guest->submit(Answer{true});
        room.settle();
        QVERIFY(room.guest->match()->gomoku()->state().moves().empty());
        QCOMPARE(fingerprint(*room.guest), fingerprint(*room.host));
    }

    void aMoveCrossesAResignation()
    {
        MemoryRoom room({{.first = Role::Guest}});
        room.begin();
        room.guest->submit(Place{{7, 7}});
        room.host->submit(GiveUp{});
        room.settle();
        QCOMPARE(room.guest->stage(), Stage::Playing);
        QCOMPARE(room.guest->match()->winner(), room.guest->self().seat);
        QCOMPARE(room.guest->match()->gomoku()->state().outcome()->ending,
                 gomoku::Ending::Resignation);
        QCOMPARE(fingerprint(*room.guest), fingerprint(*room.host));
    }

    void crossingOffersAgreeAndARematchChangesSides()
    {
        MemoryRoom room({});
        room.begin();
        for (const Proposal proposal : {Proposal::Draw, Proposal::Rematch}) {
            room.guest->submit(Propose{proposal});
            room.host->submit(Propose{proposal});
            room.settle();
        }
        QCOMPARE(room.guest->saved().round.number, 1);
        QCOMPARE(room.guest->self().seat, Seat::First);
    }

    void aSilentDropIsNoticedStopsTheClockAndHeals()
    {
        MemoryRoom room({{.clock = 1min}});
        room.begin();
        room.wait(10s);
        room.pipes.back()->cut({false, false});
        for (int step = 0; step < 9; ++step)
            room.tick(500ms);
        QCOMPARE(room.host->stage(), Stage::Reconnecting);
        QCOMPARE(room.guest->stage(), Stage::Reconnecting);
        room.tick(1h);

        room.wait(2s);
        QCOMPARE(room.guest->stage(), Stage::Playing);
        room.wait(47s); // The seconds in which the drop went unnoticed are not charged.
        QVERIFY(!room.guest->match()->isOver());
        room.wait(4s);
        QCOMPARE(room.guest->match()->winner(), room.guest->self().seat);
        QCOMPARE(room.guest->match()->gomoku()->state().outcome()->ending, gomoku::Ending::Time);
    }

    void aFrozenHostWinsNothingOnTime()
    {
        MemoryRoom room({{.first = Role::Guest, .clock = 1min}});
        room.begin();
        room.wait(10s);
        for (int step = 0; step < 140; ++step) {
            room.clock.now += 500ms;
            room.guest->tick();
        }
        room.settle(); // The host wakes to the guest's last pings.
        room.wait(3s);

        QCOMPARE(room.guest->stage(), Stage::Playing);
        QVERIFY(!room.host->match()->isOver());
        QVERIFY(room.host->match()->gomoku()->timeLeft(Seat::First, room.host->clock()) > 45s);
    }

    void aGuestWhoIsCutOffInTheLastSecondDoesNotLose()
    {
        MemoryRoom room({{.first = Role::Guest, .clock = 1min}});
        room.begin();
        room.wait(59s);
        room.pipes.back()->cut({false, false});
        for (int step = 0; step < 9; ++step)
            room.tick(500ms);
        QCOMPARE(room.host->stage(), Stage::Reconnecting);
        QVERIFY(!room.host->match()->isOver());
    }

    void whoeverStaysMayClaimTheWinOrCallTheGameOff()
    {
        for (const Role stayer : allValues<Role>()) {
            for (const bool claims : {true, false}) {
                MemoryRoom room({});
                room.begin();
                Peer &peer = stayer == Role::Host ? static_cast<Peer &>(*room.host) : *room.guest;
                const auto waitAndAct = [&](std::chrono::seconds time) {
                    for (; time > 0s; time -= 1s) {
                        room.clock.now += 1s;
                        peer.tick();
                    }
                    claims ? peer.claimWin() : peer.callOff();
                };
                room.pipes.back()->cut({true, true});
                waitAndAct(Peer::longestAbsence - 1s);
                QVERIFY(peer.stage() == Stage::Reconnecting && !peer.match()->isOver());

                waitAndAct(1s);
                if (claims)
                    QCOMPARE(peer.match()->winner(), peer.self().seat);
                else
                    QVERIFY(peer.stage() == Stage::Ended && !peer.match()->isOver());
            }
        }
    }

    void whoeverQuitOrFrozeCannotClaimTheWin()
    {
        for (const bool hasQuit : {true, false}) {
            MemoryRoom room({});
            room.begin();
            for (int second = 0; second < 5 && !hasQuit; ++second) {
                room.clock.now += 1s;
                room.guest->tick();
            }
            room.guest.reset();
            room.settle();
            if (hasQuit)
                room.host = std::make_unique<Host>(room.host->saved(), room.clock.source());
            room.wait(Peer::longestAbsence + 5s);
            room.host->claimWin();
            QVERIFY(room.host->isAbandoned());
        }
    }

    void aSavedMatchKeepsTheTimeSinceTheLastMove()
    {
        MemoryRoom room({{.clock = 1min}});
        room.begin();
        room.wait(20s);
        QVERIFY(room.host->saved().clock >= 18s);
    }

    void aGuestMayClaimFromAHostWhoHasAnotherGameOn()
    {
        MemoryRoom room({});
        room.begin();
        room.pipes.back()->cut({true, true});
        room.host = std::make_unique<Host>(SavedRoom{.code = "another"}, room.clock.source());
        room.wait(Peer::longestAbsence + 5s);
        room.guest->claimWin();
        QCOMPARE(room.guest->match()->winner(), Seat::Second);
    }

    void aGuestWhoComesBackTooLateIsToldTheResult()
    {
        MemoryRoom room({});
        room.begin();
        const SavedRoom saved = std::exchange(room.guest, {})->saved();
        room.wait(Peer::longestAbsence + 5s);
        room.host->claimWin();
        room.guest = room.revive(saved, true);
        room.settle();
        QCOMPARE(room.guest->match()->winner(), Seat::First);
    }

    void aRacerNeverWaitsForTheNetwork()
    {
        MemoryRoom room({{.contest = Contest::LinkRace}, 0, 5});
        room.begin();
        room.pipes.back()->cut({true, true});
        Random random(1);
        for (int left = 29; left >= 0; --left) {
            room.guest->submit(*test::someMove(*room.guest, random));
            QCOMPARE(room.guest->shownMatch().link()->state(Seat::Second).pairsLeft(), left);
        }
        QVERIFY(!room.guest->match()->isOver());
        room.wait(2s);
        QCOMPARE(room.host->match()->link()->outcome(), LinkMatch::Outcome{Seat::Second});
    }

    void byTurnsAQuickerPairScoresMore()
    {
        MemoryRoom room({{.contest = Contest::LinkTurns}, 0, 5});
        room.begin();
        Random random(1);
        QVERIFY(!test::someMove(*room.guest, random));
        room.wait(2s);
        room.host->submit(*test::someMove(*room.host, random));
        room.wait(9s);
        room.guest->submit(*test::someMove(*room.guest, random));
        room.settle();
        room.wait((LinkMatch::turnTime + 1s) * LinkMatch::maxMissedTurns);
        const LinkMatch &match = *room.guest->match()->link();
        QCOMPARE(match.score(Seat::First), 23);
        QCOMPARE(match.score(Seat::Second), 16);
        QCOMPARE(match.outcome(), (LinkMatch::Outcome{Seat::First, LinkMatch::Ending::Time}));
    }

    void guessesAtTheCodeAreLimited()
    {
        MemoryRoom room({});
        for (int guess = 0; guess < Host::guessBurst; ++guess)
            QCOMPARE(replyTo(room, hello("000000")), Reason::WrongCode);
        QCOMPARE(replyTo(room, hello("123456")), Reason::TooManyGuesses);
        room.wait(Host::guessInterval);
        room.begin();
        QCOMPARE(room.guest->stage(), Stage::Playing);
    }

    void strangersGetNowhereAndDisturbNothing()
    {
        MemoryRoom room({});
        room.begin();
        QCOMPARE(replyTo(room, hello("123456")), Reason::Full);
        QCOMPARE(replyTo(room, R"({"type":"hello","version":2,"new":[]})"
                               "\n"),
                 Reason::OtherVersion);
        QCOMPARE(replyTo(room, "GET / HTTP/1.1\r\n"), Reason::Malformed);
        QCOMPARE(replyTo(room, QByteArray(100'000, '[')), Reason::Oversized);
        QCOMPARE(replyTo(room, encode(Ping{}).repeated(1000)), Reason::Flooding);
        QCOMPARE(replyTo(room, encode(Request{0, 0, GiveUp{}})), Reason::Illegal);
        QCOMPARE(replyTo(room, encode(Accept{})), Reason::Illegal);
        QCOMPARE(replyTo(room, {}, 5s), Reason::Silent);

        std::vector<std::unique_ptr<Wire>> crowd;
        std::generate_n(std::back_inserter(crowd), 100, [&] { return room.dial(); });
        const auto held =
            std::ranges::count_if(room.pipes, [](const auto &pipe) { return pipe->ends.host; });
        QVERIFY(held <= Host::maxStrangers + 2);
        QCOMPARE(room.host->stage(), Stage::Playing);
        QCOMPARE(room.host->match()->actionCount(), 0);
    }

    void aGuestThatBreaksTheRulesIsSentAway()
    {
        MemoryRoom room({});
        room.begin();
        room.guest.reset();
        for (const Request &request :
             {Request{0, 0, Place{{7, 7}}}, Request{0, 0, Answer{true}}, Request{0, 0, TimeUp{}},
              Request{0, 9, GiveUp{}}, Request{0, 0, link::Pair{}}})
            QCOMPARE(replyTo(room, hello({}, "token") + encode(request)), Reason::Illegal);
        QCOMPARE(room.host->match()->actionCount(), 0);
    }

    void theGuestChecksTheHostToo()
    {
        MemoryRoom room({});
        room.begin();
        room.pipes.back()->bytesFor.guest += encode(Event{Role::Guest, TimeUp{}});
        room.settle();
        QCOMPARE(room.guest->stage(), Stage::Ended);
        QCOMPARE(room.guest->farewell()->reason, Reason::Illegal);
    }

    void namesAreShortAndPlain()
    {
        QCOMPARE(cleanName(QString(" 小\n明\u202e\a ")), "小 明");
        QCOMPARE(cleanName(QString("🐼").repeated(100)), QString("🐼").repeated(maxNameLength));
    }

    void addressesAreReadAsPeopleTypeThem()
    {
        QCOMPARE(Address::parse(" Study-PC\n"), (Address{"study-pc", defaultPort}));
        QCOMPARE(Address::parse("127。0。0。1：5000"), (Address{"127.0.0.1", 5000}));
        QCOMPARE(Address::parse("::1"), (Address{"::1", defaultPort}));
        QCOMPARE(Address::parse("[::1]:5000")->toString(), "[::1]:5000");
        for (const char *bad : {"", "a b", "pc:0", "pc:70000", "pc/path", "me@pc", "[::1"})
            QVERIFY2(!Address::parse(bad), bad);
    }

    void savedMatchVersion1()
    {
        QJsonObject json =
            QJsonDocument::fromJson(test::readFile(LIAN_TEST_DATA "/saves/network-v1.json"))
                .object();
        json.remove("version");
        const SavedRoom saved = SavedRoom::fromJson(json).value();
        QCOMPARE(saved.toJson(), json);
        const Host host(saved, [] { return 0ms; });
        QCOMPARE(host.match()->gomoku()->state().moves().size(), 1U);
        QCOMPARE(host.match()->openProposal()->proposal, Proposal::Draw);
    }
};

QTEST_GUILESS_MAIN(PeersTest)
#include "PeersTest.moc"

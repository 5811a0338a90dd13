#include "Files.h"
#include "core/Names.h"
#include "net/Address.h"
#include "net/Bot.h"
#include "net/MemoryLink.h"

#include <QJsonDocument>
#include <QTest>

using namespace lian;
using namespace lian::net;
using namespace std::chrono_literals;
using gomoku::Place;
using test::fingerprint;
using test::MemoryMatch;
using Stage = Peer::Stage;

namespace {

/// Connects, writes the bytes, and returns the reason that it is sent away with.
std::optional<Reason> replyTo(MemoryMatch &match, const QByteArray &bytes,
                              std::chrono::milliseconds wait = {})
{
    const std::unique_ptr<Wire> wire = match.dial();
    QByteArray reply;
    QObject::connect(wire.get(), &Wire::received, [&](const QByteArray &more) { reply += more; });
    wire->write(bytes);
    match.settle();
    match.wait(wait);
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
        MemoryMatch match({terms});
        match.guest = match.newGuest("123456", "token");
        match.wait(1min);
        QCOMPARE(match.guest->stage(), Stage::Offered);
        QVERIFY(match.guest->match().round.terms == terms);
        QCOMPARE(match.guest->match().opponent, "Ann");
        QVERIFY(!match.host->table());
    }

    void twoTakeBacksCross()
    {
        MemoryMatch match({});
        match.begin();
        match.host->submit(Place{{7, 7}});
        match.settle();
        match.guest->submit(Place{{8, 8}});
        match.settle();

        match.guest->submit(Propose{Proposal::TakeBack});
        match.host->submit(Propose{Proposal::TakeBack});
        match.settle();
        QCOMPARE(match.guest->table()->openProposal()->by, Side::Host);
        match.guest->submit(Answer{true});
        match.settle();
        QVERIFY(match.guest->table()->gomoku()->state().moves().empty());
        QCOMPARE(fingerprint(*match.guest->table()), fingerprint(*match.host->table()));
    }

    void aMoveCrossesAResignation()
    {
        MemoryMatch match({{.first = Side::Guest}});
        match.begin();
        match.guest->submit(Place{{7, 7}});
        match.host->submit(GiveUp{});
        match.settle();
        QCOMPARE(match.guest->stage(), Stage::Playing);
        QCOMPARE(match.guest->table()->verdict(),
                 (Verdict{Side::Guest, Verdict::Cause::Resignation}));
        QCOMPARE(fingerprint(*match.guest->table()), fingerprint(*match.host->table()));
    }

    void crossingOffersAgreeAndARematchChangesSides()
    {
        MemoryMatch match({});
        match.begin();
        for (const Proposal proposal : {Proposal::Draw, Proposal::Rematch}) {
            match.guest->submit(Propose{proposal});
            match.host->submit(Propose{proposal});
            match.settle();
        }
        QCOMPARE(match.guest->table()->round().number, 1);
        QCOMPARE(match.guest->table()->gomoku()->sideToAct(), Side::Guest);
    }

    void aSilentDropIsNoticedStopsTheClockAndHeals()
    {
        MemoryMatch match({{.clock = 1min}});
        match.begin();
        match.wait(10s);
        match.pipes.back()->cut({false, false});
        for (int step = 0; step < 9; ++step)
            match.tick(500ms);
        QCOMPARE(match.host->stage(), Stage::Reconnecting);
        QCOMPARE(match.guest->stage(), Stage::Reconnecting);
        match.tick(1h);

        match.wait(2s);
        QCOMPARE(match.guest->stage(), Stage::Playing);
        match.wait(47s); // The seconds in which the drop went unnoticed are not charged.
        QVERIFY(!match.guest->table()->verdict());
        match.wait(4s);
        QCOMPARE(match.guest->table()->verdict(), (Verdict{Side::Guest, Verdict::Cause::Time}));
    }

    void aFrozenHostWinsNothingOnTime()
    {
        MemoryMatch match({{.first = Side::Guest, .clock = 1min}});
        match.begin();
        match.wait(10s);
        for (int step = 0; step < 140; ++step) {
            match.clock.now += 500ms;
            match.guest->tick();
        }
        match.settle(); // The host wakes to the guest's last pings.
        match.wait(3s);

        QCOMPARE(match.guest->stage(), Stage::Playing);
        QVERIFY(!match.host->table()->verdict());
        QVERIFY(match.host->table()->gomoku()->timeLeft(Side::Guest, match.host->clock()) > 45s);
    }

    void aGuestWhoIsCutOffInTheLastSecondDoesNotLose()
    {
        MemoryMatch match({{.first = Side::Guest, .clock = 1min}});
        match.begin();
        match.wait(59s);
        match.pipes.back()->cut({false, false});
        for (int step = 0; step < 9; ++step)
            match.tick(500ms);
        QCOMPARE(match.host->stage(), Stage::Reconnecting);
        QVERIFY(!match.host->table()->verdict());
    }

    void whoeverStaysMayClaimTheWinOrCallTheGameOff()
    {
        for (const Side stayer : allValues<Side>()) {
            for (const bool claims : {true, false}) {
                MemoryMatch match({});
                match.begin();
                Peer &peer = stayer == Side::Host ? static_cast<Peer &>(*match.host) : *match.guest;
                const auto waitAndAct = [&](std::chrono::seconds time) {
                    for (; time > 0s; time -= 1s) {
                        match.clock.now += 1s;
                        peer.tick();
                    }
                    claims ? peer.claimWin() : peer.callOff();
                };
                match.pipes.back()->cut({true, true});
                waitAndAct(Peer::longestAbsence - 1s);
                QVERIFY(peer.stage() == Stage::Reconnecting && !peer.table()->verdict());

                waitAndAct(1s);
                if (claims)
                    QCOMPARE(peer.table()->verdict().value().winner, stayer);
                else
                    QVERIFY(peer.stage() == Stage::Ended && !peer.table()->verdict());
            }
        }
    }

    void whoeverQuitOrFrozeCannotClaimTheWin()
    {
        for (const bool hasQuit : {true, false}) {
            MemoryMatch match({});
            match.begin();
            for (int second = 0; second < 5 && !hasQuit; ++second) {
                match.clock.now += 1s;
                match.guest->tick();
            }
            match.guest.reset();
            match.settle();
            if (hasQuit)
                match.host = std::make_unique<Host>(match.host->match(), match.clock.source());
            match.wait(Peer::longestAbsence + 5s);
            match.host->claimWin();
            QVERIFY(match.host->isAbandoned());
        }
    }

    void aSavedMatchKeepsTheTimeSinceTheLastMove()
    {
        MemoryMatch match({{.clock = 1min}});
        match.begin();
        match.wait(20s);
        QVERIFY(match.host->match().clock >= 18s);
    }

    void aGuestMayClaimFromAHostWhoHasAnotherGameOn()
    {
        MemoryMatch match({});
        match.begin();
        match.pipes.back()->cut({true, true});
        match.host = std::make_unique<Host>(SavedMatch{.code = "another"}, match.clock.source());
        match.wait(Peer::longestAbsence + 5s);
        match.guest->claimWin();
        QCOMPARE(match.guest->table()->verdict().value().winner, Side::Guest);
    }

    void aGuestWhoComesBackTooLateIsToldTheResult()
    {
        MemoryMatch match({});
        match.begin();
        const SavedMatch saved = std::exchange(match.guest, {})->match();
        match.wait(Peer::longestAbsence + 5s);
        match.host->claimWin();
        match.guest = match.revive(saved, true);
        match.settle();
        QCOMPARE(match.guest->table()->verdict().value().winner, Side::Host);
    }

    void aRacerNeverWaitsForTheNetwork()
    {
        MemoryMatch match({{.contest = Contest::LinkRace}, 0, 5});
        match.begin();
        match.pipes.back()->cut({true, true});
        Random random(1);
        for (int left = 29; left >= 0; --left) {
            match.guest->submit(*test::someMove(*match.guest, random));
            QCOMPARE(match.guest->shownTable().link()->board(Side::Guest).state.pairsLeft(), left);
        }
        QVERIFY(!match.guest->table()->verdict());
        match.wait(2s);
        QCOMPARE(match.host->table()->verdict(), Verdict{Side::Guest});
    }

    void byTurnsAQuickerPairScoresMore()
    {
        MemoryMatch match({{.contest = Contest::LinkTurns}, 0, 5});
        match.begin();
        Random random(1);
        QVERIFY(!test::someMove(*match.guest, random));
        match.wait(2s);
        match.host->submit(*test::someMove(*match.host, random));
        match.wait(9s);
        match.guest->submit(*test::someMove(*match.guest, random));
        match.settle();
        match.wait((LinkTable::turnTime + 1s) * LinkTable::maxMissedTurns);
        const Table &table = *match.guest->table();
        QCOMPARE(table.link()->score(Side::Host), 23);
        QCOMPARE(table.link()->score(Side::Guest), 16);
        QCOMPARE(table.verdict(), (Verdict{Side::Host, Verdict::Cause::Time}));
    }

    void guessesAtTheCodeAreLimited()
    {
        MemoryMatch match({});
        for (int guess = 0; guess < Host::guessBurst; ++guess)
            QCOMPARE(replyTo(match, hello("000000")), Reason::WrongCode);
        QCOMPARE(replyTo(match, hello("123456")), Reason::TooManyGuesses);
        match.wait(Host::guessInterval);
        match.begin();
        QCOMPARE(match.guest->stage(), Stage::Playing);
    }

    void strangersGetNowhereAndDisturbNothing()
    {
        MemoryMatch match({});
        match.begin();
        QCOMPARE(replyTo(match, hello("123456")), Reason::Full);
        QCOMPARE(replyTo(match, R"({"type":"hello","version":2,"new":[]})"
                                "\n"),
                 Reason::OtherVersion);
        QCOMPARE(replyTo(match, "GET / HTTP/1.1\r\n"), Reason::Malformed);
        QCOMPARE(replyTo(match, QByteArray(100'000, '[')), Reason::Oversized);
        QCOMPARE(replyTo(match, encode(Ping{}).repeated(1000)), Reason::Flooding);
        QCOMPARE(replyTo(match, encode(Request{0, 0, GiveUp{}})), Reason::Illegal);
        QCOMPARE(replyTo(match, encode(Accept{})), Reason::Illegal);
        QCOMPARE(replyTo(match, {}, 5s), Reason::Silent);

        std::vector<std::unique_ptr<Wire>> crowd;
        std::generate_n(std::back_inserter(crowd), 100, [&] { return match.dial(); });
        const auto held =
            std::ranges::count_if(match.pipes, [](const auto &pipe) { return pipe->ends.host; });
        QVERIFY(held <= Host::maxStrangers + 2);
        QCOMPARE(match.host->stage(), Stage::Playing);
        QCOMPARE(match.host->table()->eventCount(), 0);
    }

    void aGuestThatBreaksTheRulesIsSentAway()
    {
        MemoryMatch match({});
        match.begin();
        match.guest.reset();
        for (const Request &request :
             {Request{0, 0, Place{{7, 7}}}, Request{0, 0, Answer{true}}, Request{0, 0, TimeUp{}},
              Request{0, 9, GiveUp{}}, Request{0, 0, LinkPair{}}})
            QCOMPARE(replyTo(match, hello({}, "token") + encode(request)), Reason::Illegal);
        QCOMPARE(match.host->table()->eventCount(), 0);
    }

    void theGuestChecksTheHostToo()
    {
        MemoryMatch match({});
        match.begin();
        match.pipes.back()->bytesFor.guest += encode(Event{Side::Guest, TimeUp{}});
        match.settle();
        QCOMPARE(match.guest->stage(), Stage::Ended);
        QCOMPARE(match.guest->farewell()->reason, Reason::Illegal);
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
        const SavedMatch saved = SavedMatch::fromJson(json).value();
        QCOMPARE(saved.toJson(), json);
        const Host host(saved, [] { return 0ms; });
        QCOMPARE(host.table()->gomoku()->state().moves().size(), 1U);
        QCOMPARE(host.table()->openProposal()->proposal, Proposal::Draw);
    }
};

QTEST_GUILESS_MAIN(PeersTest)
#include "PeersTest.moc"

#include "Files.h"
#include "gomoku/Positions.h"
#include "models/LinkModel.h"
#include "programs/desktop/CommandLine.h"
#include "programs/server/Server.h"
#include "ui/WindowDriver.h"
#include "ui/analysis/AnalysisPage.h"
#include "ui/kit/ListView.h"
#include "ui/link/RivalCard.h"
#include "ui/network/CheckTiles.h"
#include "views/LinkView.h"

#include <QClipboard>
#include <QLabel>
#include <QSpinBox>

// Two real windows, joined over loopback.

using namespace lian;
using test::eventually;

namespace {

struct PeerWindow : test::WindowDriver
{
    using WindowDriver::WindowDriver;

    [[nodiscard]] bool says(const QString &title) const
    {
        return eventually([&] { return message().title == title; });
    }

    [[nodiscard]] bool mentions(const QString &text) const
    {
        return eventually([&] { return message().text.contains(text); });
    }

    [[nodiscard]] bool hasLabel(const QString &text) const
    {
        return eventually([&] {
            return std::ranges::any_of(window.findChildren<QLabel *>(), [&](const QLabel *label) {
                return label->isVisible() && label->text() == text
                       && label->textFormat() == Qt::PlainText;
            });
        });
    }

    const net::NetworkSession &session() const { return profile.network; }
};

struct TwoWindows
{
    explicit TwoWindows(const net::Terms &terms) { invite(terms); }

    void invite(const net::Terms &terms)
    {
        host.desktop.network->host({.name = "<b>Ann", .port = 0, .code = "42"}, terms);
        guest.desktop.network->join({host.session().addresses().front(), " ４２ "}, "Bo");
        QVERIFY(guest.says("Does the host see the same tiles?"));
        QCOMPARE(guest.shown<CheckTiles>()->accessibleName(),
                 host.shown<CheckTiles>()->accessibleName());
        QVERIFY(guest.press("Same Tiles"));
    }

    [[nodiscard]] bool begin() const
    {
        return guest.says("<b>Ann invites you") && guest.press("Accept")
               && eventually([this] { return guest.shown<GridView>() && host.shown<GridView>(); });
    }

    [[nodiscard]] bool haveMoves(int count) const
    {
        const auto has = [count](const PeerWindow &end) {
            return std::ssize(end.session().guest()->match()->gomoku()->state().moves()) == count;
        };
        return eventually([&] { return has(host) && has(guest); });
    }

    std::array<QTemporaryDir, 2> folders;
    PeerWindow host{folders[0]};
    PeerWindow guest{folders[1]};
};

} // namespace

class NetworkWindowTest : public QObject
{
    Q_OBJECT

private slots:
    void gomokuWithATakeBackAndARematch()
    {
        TwoWindows w({});
        QVERIFY(w.begin());
        for (const Command &help :
             {command::hint, command::analysis, command::playGomoku, command::open})
            QVERIFY(!w.guest.isEnabled(help));

        w.host.click({0, 0});
        QVERIFY(w.guest.says("White to move") && w.host.press("Undo"));
        QVERIFY(w.guest.says("Do you agree?") && w.guest.press("Accept"));
        for (int x = 0; x < 5; ++x) {
            QVERIFY(w.haveMoves(2 * x));
            w.host.click({x, 7});
            QVERIFY(w.haveMoves(2 * x + 1));
            w.guest.click({x, 9});
        }
        QVERIFY(w.guest.says("Black wins") && w.host.says("You win!"));
        QVERIFY(w.guest.isEnabled(command::review));
        for (const PeerWindow *each : {&w.host, &w.guest})
            QCOMPARE(each->profile.archive.entries().size(), 1U);

        QVERIFY(w.guest.press("Rematch") && w.host.mentions("Bo would like a rematch."));
        QVERIFY(w.host.hasLabel("<b>Ann 1 · Bo 0") && w.host.press("Rematch"));
        QVERIFY(w.guest.says("Black to move"));
        w.guest.click({7, 7});
        QVERIFY(w.host.says("White to move"));

        QVERIFY(w.guest.press("Home") && w.guest.press("Leave"));
        QVERIFY(w.host.says("You win!"));
        QVERIFY(eventually([&] { return w.host.message().text.contains("Bo has left."); }));
        for (const PeerWindow *each : {&w.host, &w.guest})
            QCOMPARE(each->profile.archive.entries().size(), 2U);

        w.host.window.run(command::review);
        QVERIFY(w.host.shown<AnalysisPage>());
    }

    void aPastedInvitationNeedsNoComparingOfTiles()
    {
        const std::array<QTemporaryDir, 2> folders;
        const PeerWindow host(folders[0]);
        const PeerWindow guest(folders[1]);
        QString earlier;
        for (int room = 0; room < 2; ++room) {
            host.desktop.network->host({.name = "Ann", .port = 0});
            QVERIFY(host.says("Waiting for a guest…") && host.press("Copy Invitation"));
            guest.window.run(command::pasteMoves);
            QVERIFY(!guest.session().guest());
            QVERIFY(guest.press("Join") && guest.says("Ann invites you"));
            const QString tiles = host.shown<CheckTiles>()->accessibleName();
            QVERIFY(!guest.shown<CheckTiles>());
            QVERIFY(std::exchange(earlier, tiles) != tiles);
            QVERIFY(guest.press("Decline") && host.says("Waiting for a guest…")
                    && host.press("Cancel"));
        }
    }

    void aTournamentOpeningCrossesTheWire()
    {
        net::Terms terms;
        terms.rules = {gomoku::Rule::Renju, 15, gomoku::Opening::Yamaguchi};
        TwoWindows w(terms);
        QVERIFY(w.begin());
        for (int stones = 0; const Point point : {Point{7, 7}, Point{7, 6}, Point{8, 6}}) {
            w.host.click(point);
            QVERIFY(w.haveMoves(++stones));
        }
        QVERIFY(w.host.press("2") && w.guest.says("Your turn"));
        QVERIFY(w.guest.press("Take White (No Swap)")
                && eventually([&] { return w.guest.message().text.contains("stone 4"); }));
        w.guest.click({6, 8});
        QVERIFY(w.host.says("Your turn"));
        QVERIFY(w.host.message().text.startsWith("Your opponent did not swap"));
        w.host.click({8, 7});
        QVERIFY(eventually([&] { return w.host.message().text.contains("offer 2 of 2"); }));
        w.host.click({8, 8});
        QVERIFY(eventually([&] { return w.guest.message().text.contains("lettered point"); }));
        w.guest.click({8, 8});
        QVERIFY(w.haveMoves(5));
    }

    void aFinishedGameIsReviewedWhileTheOpponentIsStillThere()
    {
        TwoWindows w({});
        for (const std::size_t games : {1U, 2U}) {
            QVERIFY(w.begin());
            w.host.click({7, 7});
            QVERIFY(w.haveMoves(1));
            w.host.window.run(command::resign);
            QVERIFY(w.host.press("Resign") && w.guest.says("You win!"));
            // Nothing takes a player out of company unasked.
            QVERIFY(!w.guest.isEnabled(command::analysis) && w.guest.press("Review"));
            QVERIFY(w.guest.session().guest() && w.guest.press("Leave"));
            QVERIFY(w.guest.shown<AnalysisPage>() && w.host.hasLabel("Bo has left."));
            QCOMPARE(w.guest.profile.archive.entries().size(), games);

            QVERIFY(w.host.press("Leave"));
            w.host.nextSeed = 42;
            w.invite({});
        }
    }

    void aLinkThatWasCutShortIsShownAndNotDialled()
    {
        const QTemporaryDir folder;
        const PeerWindow w(folder);
        w.desktop.network->follow("lian://127.0.0.1/1#ab");
        QVERIFY(
            w.hasLabel("That is not a whole invitation. Copy it again, from lian:// to its end."));
        QVERIFY(!w.session().guest());
    }

    void hostingIsTriedAgainWithTheSameChoices()
    {
        const QTemporaryDir folder;
        QTcpServer squatter;
        QVERIFY(squatter.listen(QHostAddress::LocalHost));
        const quint16 port = squatter.serverPort();
        const PeerWindow w(folder);
        w.desktop.network->chooseGameToHost();
        w.shown<QSpinBox>()->setValue(port);
        QVERIFY(w.press("Link battle") && w.press("Host") && w.says("Cannot host the game"));
        squatter.close();
        QVERIFY(w.press("Try Again") && w.press("Host") && w.says("Waiting for a guest…"));
        QVERIFY(w.session().guest()->lobby()->terms.isBattle());
        QCOMPARE(w.session().invitation().address.port, port);
    }

    void aSpectatorChoosesWhomToWatch()
    {
        const std::array<QTemporaryDir, 2> folders;
        const PeerWindow ann(folders[0]);
        const PeerWindow twin(folders[1]);
        ann.desktop.network->host(
            {.name = "Ann", .port = 0},
            {.contest = net::Contest::LinkBattle, .battle = {.seats = 6, .hasTeams = true}});
        QVERIFY(ann.says("Waiting for a guest…") && ann.press("Start"));
        QVERIFY(eventually([&] { return ann.session().isGameUnderWay(); }));
        twin.desktop.network->join(ann.session().invitation(), "Ann");
        QVERIFY(twin.says("Ann · Team 1") && ann.hasLabel("Ann 2 has come in."));
        twin.shown<RivalCard>()->click();
        QVERIFY(twin.message().title.endsWith("Team 2"));
    }

    void aSavedMatchWaitsForItsPort()
    {
        const QTemporaryDir folder;
        QTcpServer squatter;
        QVERIFY(squatter.listen(QHostAddress::LocalHost));
        test::writeFile(folder.filePath("network-1.json"),
                        test::readFile(LIAN_TEST_DATA "/saves/network-v1.json")
                            .replace("47815", QByteArray::number(squatter.serverPort())));
        const PeerWindow host(folder);
        QVERIFY(host.press("Resume") && host.says("Cannot host the game"));
        squatter.close();
        QVERIFY(host.press("Try Again") && host.says("Waiting for Bo to come back…"));
        QVERIFY(host.shown<GridView>());
    }

    void aSavedMatchIsOnlyOfferedAndThenListensWhereItIsTold()
    {
        const QTemporaryDir folder;
        QTcpServer server;
        QVERIFY(server.listen(QHostAddress::LocalHost));
        const quint16 port = server.serverPort();
        server.close();
        test::writeFile(folder.filePath("network-1.json"),
                        test::readFile(LIAN_TEST_DATA "/saves/network-v1.json")
                            .replace("127.0.0.1", "127.0.0.2"));
        {
            PeerWindow host(folder, port);
            QVERIFY(!host.session().guest() && host.isEnabled(command::playLink));
            host.desktop.network->host({.port = 0});
            QVERIFY(host.question().contains("Gomoku with Bo") && host.press("Cancel"));
            QVERIFY(host.window.close());
        }
        const PeerWindow host(folder, port);
        QVERIFY(host.press("Resume"));
        QCOMPARE(host.session().addresses(), (QList<net::Address>{{"127.0.0.1", port}}));
        QVERIFY(host.says("Waiting for Bo to come back…") && host.shown<GridView>());
    }

    void anAbsentGuestForfeitsAndAnAbsentHostIsClaimedFrom()
    {
        for (const int quitter : {0, 1}) {
            const std::array<QTemporaryDir, 2> folders;
            std::array<std::optional<PeerWindow>, 2> ends;
            for (const int each : {0, 1})
                ends[each].emplace(folders[each], 0);
            ends[0]->desktop.network->host({.name = "Ann", .port = 0});
            ends[1]->desktop.network->join(ends[0]->session().invitation(), "Bo");
            QVERIFY(ends[1]->says("Ann invites you") && ends[1]->press("Accept"));
            QVERIFY(ends[0]->says("Black to move") && ends[1]->says("Black to move"));

            ends[quitter].reset();
            PeerWindow &stayer = *ends[1 - quitter];
            QVERIFY(stayer.says(quitter == 0 ? "Reconnecting…" : "Waiting for Bo to come back…"));
            for (int second = 0; second <= 120; ++second) {
                stayer.clock.now += std::chrono::seconds(1);
                stayer.profile.network.tick();
                QCoreApplication::processEvents();
            }
            if (quitter == 0)
                QVERIFY(stayer.says("Ann has not come back") && stayer.press("Claim the Win"));
            QVERIFY(stayer.says("You win!") && stayer.mentions("did not come back."));
            QCOMPARE(stayer.profile.archive.entries().size(), 1U);

            if (quitter == 1) {
                const PeerWindow late(folders[1]);
                QVERIFY(late.press("Resume") && late.says("Black wins"));
                QCOMPARE(late.profile.archive.entries().size(), 1U);
            }
        }
    }

    void aGameThatBothLeftIsCalledOff()
    {
        const QTemporaryDir folder;
        test::writeFile(folder.filePath("network-1.json"),
                        test::readFile(LIAN_TEST_DATA "/saves/network-v1.json"));
        const PeerWindow host(folder, 0);
        QVERIFY(host.press("Resume") && host.mentions("neither loses"));
        QVERIFY(host.press("Call It Off") && host.press("Call It Off"));
        QVERIFY(!host.session().guest() && !host.session().unfinished());
        QCOMPARE(host.profile.archive.entries().size(), 0U);
    }

    void aSpectatorWatchesChatsAndIsRemoved()
    {
        TwoWindows w({});
        QVERIFY(w.begin());
        const QTemporaryDir folder;
        const PeerWindow cy(folder);
        cy.desktop.network->join(w.host.session().invitation(), "Cy");
        QVERIFY(cy.mentions("You are watching.") && cy.shown<GridView>());
        cy.click({7, 7});
        QVERIFY(!cy.isEnabled(command::resign) && !cy.isEnabled(command::analysis));

        const auto type = [&](const char *words) {
            QTest::keyClicks(cy.shown<QLineEdit>(), words);
            QTest::keyClick(cy.shown<QLineEdit>(), Qt::Key_Return);
        };
        w.guest.settings.set(&Preferences::typedChat, false);
        cy.session().guest()->ask(net::Remark{net::Phrase::GoodLuck});
        type("<i>h8</i>");
        QVERIFY(w.host.hasLabel("Cy: <i>h8</i>"));
        QVERIFY(eventually([&] { return w.guest.session().guest()->remarks().size() == 2; }));
        QVERIFY(w.guest.hasLabel("Cy: Good luck!") && w.haveMoves(0));

        w.guest.profile.network.submit(GiveUp{});
        QVERIFY(cy.says("Black wins") && cy.profile.archive.entries().empty());
        QVERIFY(w.host.says("You win!") && w.host.press("Lobby"));
        w.host.shown<ListView>()->setChosenRow(2);
        QVERIFY(w.host.press("Remove…") && w.host.press("Remove")
                && cy.mentions("has removed you"));
    }

    void aRoomOnAServerGoesFromGomokuToABattle()
    {
        const std::array<QTemporaryDir, 3> folders;
        test::FakeClock clock;
        Server server({.bound = QHostAddress::LocalHost, .port = 0, .folder = folders[2].path()},
                      clock.source());
        PeerWindow ann(folders[0]);
        PeerWindow bo(folders[1]);
        ann.desktop.network->follow(server.start()->toString());
        QVERIFY(ann.press("Gomoku") && ann.press("Host") && ann.says("Waiting for a guest…")
                && ann.press("Copy Invitation"));
        bo.window.run(command::pasteMoves);
        QVERIFY(bo.hasLabel("This invitation leads to a private room on the server "
                            + ann.session().addresses().front().toString() + '.'));
        QVERIFY(bo.press("Join") && bo.says("Player invites you") && bo.press("Accept")
                && bo.says("Black to move"));
        bo.profile.network.submit(GiveUp{});

        QVERIFY(ann.says("You win!") && ann.press("Lobby") && ann.press("Change the Game…"));
        QVERIFY(ann.press("Link battle") && ann.press("Change"));
        QVERIFY(bo.mentions("Link battle") && bo.press("Accept")
                && eventually([&] { return ann.press("Start"); }));
        QVERIFY(eventually([&] {
            for (test::FakeClock *each : {&clock, &ann.clock, &bo.clock})
                each->now += std::chrono::milliseconds(10);
            return bo.isEnabled(command::hint);
        }));
        QCOMPARE(bo.window.findChildren<RivalCard *>().size(), 3);
        const auto tiles = [](const PeerWindow &end) {
            return end.profile.remoteLink.match().state(Seat::Second).board().tileCount();
        };
        const int before = tiles(bo);
        bo.window.run(command::hint);
        const link::Move move = bo.profile.remoteLink.hint().value();
        bo.click(move.first);
        bo.click(move.second);
        QCOMPARE(tiles(bo), before - 2);
        QVERIFY(eventually([&] { return tiles(ann) == before - 2; }));
    }

    void aSecondRaceOwesNothingToTheFirst()
    {
        TwoWindows w({.contest = net::Contest::LinkRace, .preset = link::Preset::Normal});
        QVERIFY(w.begin());
        const auto board = [&] {
            return w.host.session().guest()->shownMatch().link()->state(Seat::First).board();
        };
        while (board().tileCount() > 2 * 31) { // One pair more than an easy board has.
            const link::Move move = linkablePairs(board()).front();
            w.host.click(move.first);
            w.host.click(move.second);
        }
        QVERIFY(w.host.press("Home") && w.host.press("Leave") && w.guest.says("You win!"));

        w.invite({.contest = net::Contest::LinkRace, .preset = link::Preset::Easy});
        QVERIFY(w.begin());
        QCOMPARE(board().tileCount(), 2 * 30);

        auto *view = w.host.window.router().currentPage()->focusProxy();
        const auto isSelected = [view] {
            return static_cast<GridView *>(view)
                ->cellData({0, 0}, LinkModel::SelectedRole)
                .toBool();
        };
        w.host.click({0, 0});
        QVERIFY(isSelected());
        QTest::keyClick(view, Qt::Key_Escape);
        QVERIFY(!isSelected());
    }

    void aRaceIsWonWithoutWaitingForTheHost()
    {
        const TwoWindows w({.contest = net::Contest::LinkRace, .shift = link::Shift::Down});
        QVERIFY(w.begin());
        const auto board = [&] {
            return w.guest.session().guest()->shownMatch().link()->state(Seat::Second).board();
        };
        for (int pairs = 30; pairs > 0; --pairs) { // No event loop runs in here.
            QCOMPARE(board().tileCount(), 2 * pairs);
            const link::Move move = linkablePairs(board()).front();
            w.guest.click(move.first);
            w.guest.click(move.second);
        }
        QVERIFY(w.guest.says("You win!") && w.host.says("Bo wins"));
    }

    void theCommandLineIsChecked()
    {
        const auto read = [](const QString &line) {
            return CommandLine::read(("lian " + line).split(u' '));
        };
        QCOMPARE(read("--join ::1 --port 5000")->joins->address, (net::Address{"::1", 5000}));
        QVERIFY(read("LIAN://example.org")->link == "LIAN://example.org"
                && read("LIAN://example.org")->file.isEmpty());
        QCOMPARE(read("file:///a%20b.sgf")->file, "/a b.sgf");
        QCOMPARE(read("--language zh-cn --game LINK")->language, Language::SimplifiedChinese);
        for (const char *bad :
             {"--game go", "--port 70000", "--join a/b", "--bind pc", "--host --join pc", "--what"})
            QVERIFY2(!read(bad), bad);
    }
};

QTEST_MAIN(NetworkWindowTest)
#include "NetworkWindowTest.moc"

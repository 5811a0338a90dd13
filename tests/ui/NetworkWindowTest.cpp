#include "Files.h"
#include "gomoku/Positions.h"
#include "models/LinkModel.h"
#include "programs/desktop/CommandLine.h"
#include "ui/WindowDriver.h"
#include "ui/analysis/AnalysisPage.h"
#include "ui/kit/ListView.h"
#include "views/LinkView.h"

#include <QLabel>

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

    const net::NetworkSession &session() const { return profile.network; }
};

struct TwoWindows
{
    explicit TwoWindows(const net::Terms &terms) { invite(terms); }

    void invite(const net::Terms &terms)
    {
        host.desktop.network->host({.name = "<b>Ann", .port = 0, .code = "42", .round = {terms}});
        guest.desktop.network->join(host.session().addresses().front(), " ４２ ", "Bo");
    }

    [[nodiscard]] bool begin() const
    {
        return guest.says("<b>Ann invites you") && guest.press("Accept")
               && eventually([this] { return guest.shown<GridView>() != nullptr; });
    }

    [[nodiscard]] bool haveMoves(int count) const
    {
        const auto has = [count](const PeerWindow &end) {
            return std::ssize(end.session().peer()->match()->gomoku()->state().moves()) == count;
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
        QCOMPARE(w.guest.message().title, "Black wins");
        QCOMPARE(w.host.message().title, "You win!");
        QVERIFY(w.guest.isEnabled(command::review));
        for (const PeerWindow *each : {&w.host, &w.guest})
            QCOMPARE(each->profile.archive.entries().size(), 1U);

        QVERIFY(w.guest.press("Rematch") && w.host.says("Do you agree?") && w.host.press("Accept"));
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
            QVERIFY(w.host.press("Resign") && w.guest.says("You win!") && w.guest.press("Review"));
            QVERIFY(w.guest.shown<AnalysisPage>());
            QCOMPARE(w.guest.profile.archive.entries().size(), games);

            QVERIFY(w.host.press("Leave"));
            w.host.nextSeed = 42;
            w.invite({});
        }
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
        QVERIFY(host.press("Try Again"));
        QCOMPARE(host.session().peer()->saved().opponent, "Bo");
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
            QVERIFY(!host.session().peer() && host.isEnabled(command::playLink));
            host.desktop.network->host({.port = 0});
            QVERIFY(host.question().contains("Gomoku with Bo") && host.press("Cancel"));
            QVERIFY(host.window.close());
        }
        const PeerWindow host(folder, port);
        QVERIFY(host.press("Resume"));
        QCOMPARE(host.session().addresses(), (QList<net::Address>{{"127.0.0.1", port}}));
        QVERIFY(host.shown<GridView>());
    }

    void anAbandonedGameIsClaimedOrCalledOff()
    {
        for (const bool claims : {true, false}) {
            const std::array<QTemporaryDir, 2> folders;
            PeerWindow host(folders[0], 0);
            host.desktop.network->host({.port = 0, .code = "42"});
            const net::Address address = host.session().addresses().front();
            std::optional<PeerWindow> guest(folders[1]);
            guest->desktop.network->join(address, "42", "Bo");
            QVERIFY(guest->says("Player invites you") && guest->press("Accept")
                    && guest->says("Black to move"));
            const auto abandon = [&] {
                guest.reset();
                const bool hasNoticed = host.says("Reconnecting…");
                host.clock.now += net::Peer::longestAbsence;
                return hasNoticed && host.says("Bo has not come back");
            };

            QVERIFY(abandon() && host.press("Call It Off"));
            guest.emplace(folders[1]);
            QVERIFY(guest->press("Resume") && eventually([&] { return !host.shown<Dialog>(); }));

            QVERIFY(abandon());
            if (claims) {
                QVERIFY(host.press("Claim the Win") && host.says("You win!"));
                QCOMPARE(host.message().text, "Bo did not come back.");
            } else {
                QVERIFY(host.press("Call It Off") && host.press("Call It Off"));
                host.desktop.network->host({.port = address.port, .code = "43"});
                guest.emplace(folders[1]);
                QVERIFY(guest->press("Resume") && guest->says("The game cannot go on"));
                QVERIFY(guest->press("Discard Game") && !guest->session().unfinished());
            }
            QVERIFY(!host.session().isGameUnderWay());
            QCOMPARE(host.profile.archive.entries().size(), claims ? 1U : 0U);
        }
    }

    void aSecondRaceOwesNothingToTheFirst()
    {
        TwoWindows w({.contest = net::Contest::LinkRace, .preset = link::Preset::Normal});
        QVERIFY(w.begin());
        const auto board = [&] {
            return w.host.session().peer()->match()->link()->state(Seat::First).board();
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
            return w.guest.session().peer()->shownMatch().link()->state(Seat::Second).board();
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
        QCOMPARE(read("--join ::1 --port 5000")->joins, (net::Address{"::1", 5000}));
        QCOMPARE(read("--language zh-cn --game LINK")->language, Language::SimplifiedChinese);
        for (const char *bad :
             {"--game go", "--port 70000", "--join a/b", "--bind pc", "--host --join pc", "--what"})
            QVERIFY2(!read(bad), bad);
    }
};

QTEST_MAIN(NetworkWindowTest)
#include "NetworkWindowTest.moc"

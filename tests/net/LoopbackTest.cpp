#include "Files.h"
#include "net/client/NetworkSession.h"
#include "net/transport/Dialler.h"
#include "play/Fixtures.h"

#include "net/Relay.h"
#include <QProcess>
#include <QSslSocket>
#include <QTemporaryDir>
#include <QTest>

// Real sockets, and nothing sent beyond loopback.

using namespace lian;
using namespace lian::net;
using test::eventually;

namespace {

/// It is killed when it goes. Its output goes through a file: with several pipes open, Wine may
/// stop reporting one of them.
class Process
{
public:
    Process(const QString &program, const QStringList &arguments)
    {
        m_process.setProcessChannelMode(QProcess::MergedChannels);
        m_process.setStandardOutputFile(outputFile());
        m_process.start(program, arguments);
    }
    ~Process()
    {
        m_process.kill();
        m_process.waitForFinished();
    }

    /// What follows the word on the line that starts with it.
    QByteArray await(const QByteArray &word)
    {
        std::optional<QByteArray> rest;
        const auto hasCome = [&] {
            const bool hasEnded = m_process.state() == QProcess::NotRunning;
            QByteArrayList lines = test::readFile(outputFile()).split('\n');
            lines.removeLast(); // It has no end yet.
            for (const QByteArray &line : lines) {
                if (line.startsWith(word))
                    rest = line.sliced(word.size()).trimmed();
            }
            return rest || hasEnded;
        };
        if (!eventually(hasCome) || !rest)
            qFatal("It never said %s, but only:\n%s", word.constData(),
                   test::readFile(outputFile()).constData());
        return *rest;
    }

private:
    QString outputFile() const { return m_folder.filePath("output"); }

    QTemporaryDir m_folder;
    QProcess m_process;
};

struct BotProcess : Process
{
    BotProcess(const QTemporaryDir &folder, int lastEvent, const QStringList &task)
        : Process(LIAN_NETWORK_BOT, QStringList{folder.path(), QString::number(lastEvent)} + task)
    {
    }
};

constexpr int never = Match::maxActions;

} // namespace

class LoopbackTest : public QObject
{
    Q_OBJECT

private slots:
    void twoProcessesPlayAWholeGame_data()
    {
        QTest::addColumn<QString>("contest");
        for (const char *contest : {"gomoku", "link-race", "link-turns"})
            QTest::newRow(contest) << contest;
    }

    void twoProcessesPlayAWholeGame()
    {
        QFETCH(QString, contest);
        const std::array<QTemporaryDir, 2> folders;
        BotProcess host(folders[0], never, {"host", contest});
        BotProcess guest(folders[1], never, {"join", host.await("invitation")});
        QCOMPARE(guest.await("over"), host.await("over"));
    }

    void bothEndsAreKilledAndResumeTheSamePosition()
    {
        const std::array<QTemporaryDir, 2> folders;
        auto host = std::make_unique<BotProcess>(folders[0], 6, QStringList{"host", "gomoku"});
        auto guest = std::make_unique<BotProcess>(folders[1], 6,
                                                  QStringList{"join", host->await("invitation")});
        const QByteArray position = host->await("stopped");
        QCOMPARE(guest->await("stopped"), position);

        guest.reset();
        guest = std::make_unique<BotProcess>(folders[1], never, QStringList{"resume"});
        QCOMPARE(guest->await("resumed"), position);
        host.reset();
        host = std::make_unique<BotProcess>(folders[0], never, QStringList{"resume"});
        QCOMPARE(host->await("resumed"), position);
        QCOMPARE(guest->await("over"), host->await("over"));
    }

    void sixFinishABattleThroughADelayWhileTheyAndTheServerAreKilled()
    {
        const QTemporaryDir data;
        const auto serverOn = [&](quint16 port) {
            return std::make_unique<Process>(
                LIAN_SERVER, QStringList{"--bind", "127.0.0.1", "--port", QString::number(port),
                                         "--data", data.path()});
        };
        auto server = serverOn(0);
        const QByteArray printed = server->await("lian://");
        Invitation address = Invitation::parse("lian://" + printed).value();
        const quint16 port = address.address.port;
        const test::Relay relay(port, std::chrono::milliseconds(200));
        address.address.port = relay.serverPort();

        const std::array<QTemporaryDir, 6> folders;
        std::vector<std::unique_ptr<BotProcess>> bots;
        bots.push_back(std::make_unique<BotProcess>(folders[0], never,
                                                    QStringList{"found", address.toString()}));
        const QString invitation = bots.front()->await("invitation");
        while (bots.size() < folders.size())
            bots.push_back(std::make_unique<BotProcess>(folders[bots.size()], never,
                                                        QStringList{"join", invitation}));

        for (const int victim : {0, 3}) {
            bots[victim]->await("halfway");
            bots[victim].reset();
        }
        server.reset();
        server = serverOn(port);
        QCOMPARE(server->await("lian://"), printed);
        for (const int victim : {0, 3})
            bots[victim] =
                std::make_unique<BotProcess>(folders[victim], never, QStringList{"resume"});
        QVERIFY(!bots[3]->await("resumed").contains("winner"));

        QSet<QByteArray> results;
        for (const auto &bot : bots)
            results << bot->await("over");
        QCOMPARE(results.size(), 1);
        QVERIFY(results.begin()->contains("winner"));
    }

    void aSilentFirstAddressIsPassedOver()
    {
#ifdef Q_OS_LINUX
        // With its backlog full, a listener answers nothing.
        const QHostAddress first("127.0.0.2");
        QTcpServer silent;
        silent.setListenBacklogSize(0);
        QVERIFY(silent.listen(first));
        silent.pauseAccepting();
        QTcpSocket filler;
        filler.connectToHost(first, silent.serverPort());
        QVERIFY(filler.waitForConnected());
        QTcpServer host;
        QVERIFY(host.listen(QHostAddress::LocalHost, silent.serverPort()));

        Dialler dialler(host.serverPort());
        QHostAddress reached;
        connect(&dialler, &Dialler::connected, this,
                [&](QTcpSocket *socket) { reached = socket->peerAddress(); });
        dialler.dial({first, QHostAddress("127.0.0.3"), QHostAddress::LocalHost});
        QTRY_COMPARE_WITH_TIMEOUT(reached, QHostAddress::LocalHost, 20'000); // Qt alone takes 30 s.
#else
        QSKIP("It needs a listener that stays silent");
#endif
    }

    void aHostListensAndAnnouncesOnlyWhileHosting()
    {
        const QTemporaryDir dir;
        DataFolder folder(dir.path());
        NetworkSession host(folder, steadyTime, [] { return 1; });
        NetworkSession other(folder, steadyTime, [] { return 1; });
        test::FakeClock clock;
        const Lookout lookout(QHostAddress::LocalHost, clock.source());

        host.host({.name = "Ann", .address = "127.0.0.1", .port = 0}, {});
        const Address address = host.addresses().front();
        const auto isListed = [&] {
            return std::ranges::count(lookout.sightings(), address, &Lookout::Sighting::address)
                   == 1;
        };
        QVERIFY(eventually(isListed));
        other.host({.address = "127.0.0.1", .port = address.port}, {});
        QCOMPARE(other.listenFailure()->error, QAbstractSocket::AddressInUseError);

        host.close();
        QVERIFY(eventually([&] {
            clock.now += std::chrono::seconds(5);
            return !isListed();
        }));
        other.join({address, "1"}, "Bo");
        QVERIFY(eventually([&] { return other.guest()->stage() == Guest::Stage::Ended; }));
        QCOMPARE(other.guest()->farewell()->reason, Reason::Unreachable);
    }
};

QTEST_GUILESS_MAIN(LoopbackTest)
#include "LoopbackTest.moc"

#include "net/client/Dialler.h"
#include "net/client/NetworkSession.h"
#include "play/Fixtures.h"

#include <QProcess>
#include <QTcpSocket>
#include <QTemporaryDir>
#include <QTest>

// Real sockets, and nothing sent beyond loopback.

using namespace lian;
using namespace lian::net;
using test::eventually;

namespace {

class BotProcess
{
public:
    BotProcess(const QTemporaryDir &folder, int lastEvent, const QStringList &role)
    {
        m_process.start(LIAN_NETWORK_BOT,
                        QStringList{folder.path(), QString::number(lastEvent)} + role);
    }
    ~BotProcess()
    {
        m_process.kill();
        m_process.waitForFinished();
    }

    /// What follows the word on the line that starts with it.
    QByteArray await(const QByteArray &word)
    {
        while (m_process.canReadLine() || m_process.waitForReadyRead(60'000)) {
            if (const QByteArray line = m_process.readLine(); line.startsWith(word))
                return line.sliced(word.size()).trimmed();
        }
        qFatal("The bot never said %s", word.constData());
    }

private:
    QProcess m_process;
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
        for (const char *contest : namesOf(Contest{}))
            QTest::newRow(contest) << contest;
    }

    void twoProcessesPlayAWholeGame()
    {
        QFETCH(QString, contest);
        const std::array<QTemporaryDir, 2> folders;
        BotProcess host(folders[0], never, {"host", contest});
        BotProcess guest(folders[1], never, {"join", host.await("port")});
        QCOMPARE(guest.await("over"), host.await("over"));
    }

    void bothEndsAreKilledAndResumeTheSamePosition()
    {
        const std::array<QTemporaryDir, 2> folders;
        auto host = std::make_unique<BotProcess>(folders[0], 6, QStringList{"host", "gomoku"});
        auto guest =
            std::make_unique<BotProcess>(folders[1], 6, QStringList{"join", host->await("port")});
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
        NetworkSession host(folder, steadyTime);
        NetworkSession other(folder, steadyTime);
        test::FakeClock clock;
        const Lookout lookout(QHostAddress::LocalHost, clock.source());

        host.host({.name = "Ann", .address = "127.0.0.1", .port = 0});
        const Address address = host.addresses().front();
        const auto isListed = [&] {
            return std::ranges::count(lookout.sightings(), address, &Lookout::Sighting::address)
                   == 1;
        };
        QVERIFY(eventually(isListed));
        other.host({.address = "127.0.0.1", .port = address.port});
        QCOMPARE(other.listenFailure()->error, QAbstractSocket::AddressInUseError);

        host.close();
        QVERIFY(eventually([&] {
            clock.now += std::chrono::seconds(5);
            return !isListed();
        }));
        other.join(address, "1", "Bo");
        QVERIFY(eventually([&] { return other.peer()->stage() == Peer::Stage::Ended; }));
        QCOMPARE(other.peer()->farewell()->reason, Reason::Unreachable);
    }
};

QTEST_GUILESS_MAIN(LoopbackTest)
#include "LoopbackTest.moc"

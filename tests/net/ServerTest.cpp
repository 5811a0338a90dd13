#include "programs/server/Server.h"
#include "net/Player.h"

#include <QTest>

#include <atomic>
#include <mutex>

// The server in this process, with real sockets on loopback. LoopbackTest kills a real one.

using namespace lian;
using namespace lian::net;
using test::eventually;
using test::Player;
using Stage = Guest::Stage;

#ifdef Q_OS_LINUX
namespace {

std::mutex disk; ///< While a test holds it, no sync ends.
std::atomic<int> syncsBegun;
std::atomic<bool> syncsFail;

} // namespace

int slowSync(int file) asm("fsync"); // In place of the C library's.

int slowSync(int /*file*/)
{
    ++syncsBegun;
    const std::lock_guard wait(disk);
    errno = EIO;
    return syncsFail ? -1 : 0;
}
#endif

namespace {

struct Site
{
    Result<Invitation, QString> start()
    {
        server.reset();
        auto address = server.emplace(options, clock.source()).start();
        if (address)
            options.port = address->address.port;
        return address;
    }

    QStringList roomFiles() const { return QDir(dir.filePath("rooms")).entryList(QDir::Files); }

    QTemporaryDir dir;
    test::FakeClock clock;
    Server::Options options{.bound = QHostAddress::LocalHost, .port = 0, .folder = dir.path()};
    std::optional<Server> server;
};

/// Two players at a game on a server.
struct Evening
{
    [[nodiscard]] bool begin()
    {
        ann.session->foundOn(*site.start(), "Ann", {});
        return ann.reaches(Stage::Inside) && bo.plays(ann.session->invitation())
               && eventually([this] { return ann.guest().isLive(); });
    }

    [[nodiscard]] bool move()
    {
        const int count = bo.guest().match()->actionCount();
        (count % 2 == 0 ? ann : bo).session->submit(gomoku::Place{{count, 0}});
        return eventually([&] {
            return ann.guest().match()->actionCount() > count
                   && bo.guest().match()->actionCount() > count;
        });
    }

    /// How many moves the room then has.
    int restart()
    {
        if (!site.start())
            return -1;
        for (Player *player : {&ann, &bo}) {
            player->restart();
            player->session->resume({"127.0.0.1", site.options.port});
        }
        const bool isBack =
            eventually([this] { return ann.guest().isLive() && bo.guest().isLive(); });
        return isBack ? bo.guest().match()->actionCount() : -1;
    }

    QString file() const
    {
        return site.dir.filePath("rooms/" + ann.guest().ticket().room + ".jsonl");
    }

    Site site;
    Player ann;
    Player bo;
};

} // namespace

class ServerTest : public QObject
{
    Q_OBJECT

private slots:
    void itMakesOneKeyAndKeepsItPrivate()
    {
        Site site;
        const Invitation address = *site.start();
        QCOMPARE(address.toString(), QString("lian://127.0.0.1:%1#%2")
                                         .arg(site.options.port)
                                         .arg(address.fingerprint.toHex().constData()));
        QCOMPARE(*site.start(), address);
#ifdef Q_OS_UNIX
        for (const char *name : {"identity.pem", "rooms"})
            QVERIFY(!QFile::permissions(site.dir.filePath(name))
                         .testAnyFlags(QFile::ReadGroup | QFile::ReadOther));
#endif
        QVERIFY(Server(site.options).start().error().startsWith("Another server"));

        test::writeFile(site.dir.filePath("identity.pem"), "damaged");
        QVERIFY(site.start().error().contains("identity.pem"));
        QCOMPARE(test::readFile(site.dir.filePath("identity.pem")), "damaged");
    }

    void aWrongFingerprintOrSecretIsRefused()
    {
        Evening evening;
        QVERIFY(evening.begin());
        const auto refusal = [&](const auto &spoil) {
            Invitation invitation = evening.ann.session->invitation();
            spoil(invitation);
            Player cy;
            cy.session->join(invitation, "Cy");
            return cy.refusal();
        };
        QCOMPARE(refusal([](Invitation &i) { i.fingerprint.fill('x'); }), Reason::WrongHost);
        QCOMPARE(refusal([](Invitation &i) { i.fingerprint.clear(); }), Reason::Untrusted);
        QCOMPARE(refusal([](Invitation &i) { i.code.fill(u'0'); }), Reason::WrongCode);
        QCOMPARE(refusal([](Invitation &i) { i.room.fill(u'0'); }), Reason::WrongCode);
        QCOMPARE(evening.ann.guest().lobby()->members.size(), 2U);
    }

    void aGivenCertificateHoldsOnlyForItsNameAndItsKey()
    {
        Site site;
        const QByteArray pem = Identity::makePem("localhost");
        test::writeFile(site.options.certificateFile = site.dir.filePath("cert"),
                        QSslCertificate(pem).toPem());
        test::writeFile(site.options.keyFile = site.dir.filePath("key"), Identity::makePem());
        QVERIFY(site.start().error().startsWith("There is no certificate with its own key"));
        test::writeFile(site.options.keyFile, QSslKey(pem, QSsl::Ec).toPem().replace("\n", "\r\n"));
        Invitation address = *site.start();
        QVERIFY(address.fingerprint.isEmpty());

        const QSslConfiguration usual = QSslConfiguration::defaultConfiguration();
        const auto restore =
            qScopeGuard([&] { QSslConfiguration::setDefaultConfiguration(usual); });
        QSslConfiguration trusting = usual;
        trusting.setCaCertificates({QSslCertificate(pem)});
        QSslConfiguration::setDefaultConfiguration(trusting);
        Player ann;
        ann.session->foundOn(address, "Ann", {});
        QCOMPARE(ann.refusal(), Reason::Untrusted);
        address.address.host = "localhost";
        ann.session->foundOn(address, "Ann", {});
        QVERIFY(ann.reaches(Stage::Inside));
        QVERIFY(ann.session->invitation().fingerprint.isEmpty()); // Such certificates are renewed.
    }

    void aRoomOutlastsARestartACutWriteAndALostFile()
    {
        Evening evening;
        QVERIFY(evening.begin() && evening.move());
        QCOMPARE(evening.restart(), 1);

        test::writeFile(evening.file(), test::readFile(evening.file()) + "{\"atMs\":1");
        QCOMPARE(evening.restart(), 1);
        QVERIFY(evening.move());
        QCOMPARE(evening.restart(), 2);

        QVERIFY(QFile::remove(evening.file()) && QDir().mkdir(evening.file()));
        QTest::ignoreMessage(QtWarningMsg, QRegularExpression("Rooms cannot be saved"));
        QVERIFY(evening.move() && QDir().rmdir(evening.file()) && evening.move());
        QCOMPARE(evening.restart(), 4);

        evening.ann.session->close();
        evening.bo.session->close();
        QVERIFY(eventually([&] { return evening.site.roomFiles().isEmpty(); }));
    }

    void nobodySeesAMoveUntilItIsOnTheDisk()
    {
#ifdef Q_OS_LINUX
        Evening evening;
        QVERIFY(evening.begin() && evening.move());
        Invitation invitation = evening.ann.session->invitation();
        std::unique_lock busy(disk);
        syncsBegun = 0;
        evening.bo.session->submit(gomoku::Place{{7, 7}});
        QVERIFY(eventually([] { return syncsBegun > 0; }));

        Player spectator;
        spectator.session->join(invitation, "Cy");
        QVERIFY(eventually([&] { return test::readFile(evening.file()).contains("Cy"); }));
        Player stranger;
        invitation.code.fill(u'0');
        stranger.session->join(invitation, "Di");
        QCOMPARE(stranger.refusal(), Reason::WrongCode); // So the server itself does not wait.
        QCOMPARE(evening.ann.guest().match()->actionCount(), 1);
        QCOMPARE(spectator.guest().stage(), Stage::Dialling);

        busy.unlock();
        QVERIFY(spectator.reaches(Stage::Inside));
        QCOMPARE(spectator.guest().match()->actionCount(), 2);
        QVERIFY(eventually([&] { return evening.ann.guest().match()->actionCount() == 2; }));
#else
        QSKIP("It needs a disk that can be stopped");
#endif
    }

    void aFailingSyncIsLoggedAndTheGameGoesOn()
    {
#ifdef Q_OS_LINUX
        Evening evening;
        QVERIFY(evening.begin());
        QTest::ignoreMessage(QtWarningMsg, QRegularExpression("Rooms cannot be saved"));
        syncsFail = true;
        const bool hasMoved = evening.move() && evening.move();
        syncsFail = false;
        QTest::ignoreMessage(QtInfoMsg, "Rooms are being saved again.");
        QVERIFY(hasMoved && evening.move());
        QCOMPARE(evening.restart(), 3);
#else
        QSKIP("It needs a disk that can be made to fail");
#endif
    }

    void anOwnerWhoIsKilledBetweenGamesComesBackAsTheOwner()
    {
        Evening evening;
        QVERIFY(evening.begin());
        evening.bo.session->submit(GiveUp{});
        Player &ann = evening.ann;
        QVERIFY(eventually([&] { return ann.guest().self().wins == 1; }));
        ann.restart();
        ann.session->resume({"127.0.0.1", evening.site.options.port});
        QVERIFY(ann.reaches(Stage::Inside) && ann.guest().isOwner()
                && ann.guest().self().wins == 1);
        ann.session->close();
        ann.restart();
        QVERIFY(!ann.session->unfinished());
    }

    void aFileOfVersion1OpensAndADamagedOneIsKept()
    {
        Site site;
        QVERIFY(QDir(site.dir.path()).mkdir("rooms"));
        const QByteArray sample = test::readFile(LIAN_TEST_DATA "/saves/room-v1.jsonl");
        test::writeFile(site.dir.filePath("rooms/0000000000000001.jsonl"), sample);
        test::writeFile(site.dir.filePath("rooms/0000000000000002.jsonl"), sample + "nonsense\n");
        QTest::ignoreMessage(QtWarningMsg, QRegularExpression("cannot be read"));
        Invitation invitation = *site.start();
        QVERIFY(site.roomFiles().back().startsWith("0000000000000002.jsonl.kept-"));

        invitation.room = "0000000000000001";
        invitation.code = QString(32, u'c');
        Player cy;
        cy.session->join(invitation, "Cy");
        QVERIFY(cy.reaches(Stage::Inside));
        QCOMPARE(cy.guest().round().number, 1);
        QCOMPARE(cy.guest().match()->actionCount(), 2);
        QCOMPARE(cy.guest().lobby()->at(0)->wins, 1);
    }
};

QTEST_GUILESS_MAIN(ServerTest)
#include "ServerTest.moc"

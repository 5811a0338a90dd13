#include "net/Player.h"
#include "net/Relay.h"
#include "net/transport/TlsWire.h"

#include <QSslSocket>
#include <QTest>

// Real sockets, and nothing sent beyond loopback.

using namespace lian;
using namespace lian::net;
using test::eventually;
using test::Player;
using Stage = Guest::Stage;

namespace {

/// Answers with a certificate of its own, and keeps what it is told.
struct Stranger : QTcpServer
{
    Stranger() { listen(QHostAddress::LocalHost); }

    void incomingConnection(qintptr descriptor) override
    {
        auto socket = std::make_unique<QSslSocket>();
        socket->setSocketDescriptor(descriptor);
        wire = std::make_unique<TlsWire>(std::move(socket),
                                         Identity::fromPem(Identity::makePem())->configuration());
        connect(wire.get(), &Wire::received, this,
                [this](const QByteArray &bytes) { heard += bytes; });
        connect(wire.get(), &Wire::broken, this, [this] { isHungUpOn = true; });
    }

    std::unique_ptr<TlsWire> wire;
    QByteArray heard;
    bool isHungUpOn = false;
};

QByteArray sample(const QString &name)
{
    return test::readFile(LIAN_TEST_DATA "/saves/" + name);
}

} // namespace

class EncryptionTest : public QObject
{
    Q_OBJECT

private slots:
    void aCaptureShowsNoNameCodeOrMove()
    {
        Player host;
        Player guest;
        Invitation invitation = host.host();
        const test::Relay tap(invitation.address.port);
        invitation.address.port = tap.serverPort();
        QVERIFY(guest.plays(invitation));
        host.session->submit(gomoku::Place{{7, 7}});
        QVERIFY(eventually([&] { return guest.guest().match()->actionCount() == 1; }));

        QVERIFY(tap.capture.startsWith("\x16\x03")); // A handshake record.
        for (const char *word : {"Annabelle", "Bartholomew", "sesame", "place", "[7,7]", "hello"})
            QVERIFY2(!tap.capture.contains(word), word);
    }

    void aHostWithAnotherCertificateHearsNothing()
    {
        Player host;
        Player guest;
        Stranger stranger;
        Invitation invitation = host.host();
        invitation.address.port = stranger.serverPort();
        guest.session->join(invitation, "Bo");
        QCOMPARE(guest.refusal(), Reason::WrongHost);
        guest.session->close();
        QVERIFY(eventually([&] { return stranger.isHungUpOn; }));
        QCOMPARE(stranger.heard, "");
    }

    void whoeverAnswersATypedAddressHearsNoSecretUntilTrusted()
    {
        Player guest;
        Stranger stranger;
        guest.session->join({{"127.0.0.1", stranger.serverPort()}, "sesame"}, "Bo");
        QVERIFY(guest.reaches(Stage::Checking));
        QVERIFY(eventually([&] { return stranger.heard.contains("bye"); }));
        guest.clock.now += std::chrono::minutes(1);
        guest.session->tick();
        QCOMPARE(guest.guest().stage(), Stage::Checking);

        // It has another certificate for each call, as if an impostor had stepped in since.
        guest.guest().trustHost();
        QCOMPARE(guest.refusal(), Reason::WrongHost);
        QVERIFY(!stranger.heard.contains("hello") && !stranger.heard.contains("sesame"));
    }

    void aHostThatWasTrustedIsPinnedEvenAfterARestart()
    {
        Player host;
        Player guest;
        const Invitation invitation = host.host();
        QVERIFY(guest.plays({invitation.address, invitation.code}));
        QCOMPARE(guest.guest().ticket().fingerprint, invitation.fingerprint);
        QVERIFY(eventually([&] { return host.session->isGameUnderWay(); }));

        guest.restart();
        host.restart();
        QVERIFY(guest.session->unfinished() && host.session->unfinished());
        Stranger stranger;
        guest.session->resume({"127.0.0.1", stranger.serverPort()});
        QCOMPARE(guest.refusal(), Reason::WrongHost);
        host.session->resume({"127.0.0.1", 0});
        guest.session->resume(host.session->addresses().front());
        QVERIFY(guest.reaches(Stage::Inside));
        QCOMPARE(stranger.heard, "");
    }

    void everyRoomHasItsOwnCertificate()
    {
        Player host;
        const QByteArray first = host.host().fingerprint;
        QCOMPARE(first.size(), 32);
        QVERIFY(host.host().fingerprint != first);
    }

    void aHostSaysNothingInClearText()
    {
        Player host;
        QTcpSocket caller;
        caller.connectToHost(QHostAddress::LocalHost, host.host().address.port);
        caller.write(encode(Hello{.code = "sesame", .token = "token"}));
        QVERIFY(eventually([&] { return caller.state() == QAbstractSocket::UnconnectedState; }));
        QVERIFY(!caller.readAll().contains("type"));
    }

    void aGuestSaysNothingInClearText()
    {
        QTcpServer old;
        QVERIFY(old.listen(QHostAddress::LocalHost));
        Player guest;
        guest.session->join({{"127.0.0.1", old.serverPort()}, "sesame"}, "Bo");
        QVERIFY(eventually([&] { return old.hasPendingConnections(); }));
        QTcpSocket *socket = old.nextPendingConnection();
        QVERIFY(eventually([&] { return socket->bytesAvailable() > 0; }));
        socket->write(encode(Bye{Reason::Malformed, 1}));
        QCOMPARE(guest.refusal(), Reason::Insecure);
        QVERIFY(!socket->readAll().contains("sesame"));
    }

    void moreThanABufferArrivesWholeButUnsentOutputIsLimited()
    {
        Stranger host;
        TlsWire wire({.address = "127.0.0.1", .port = host.serverPort()});
        const QByteArray bytes(300'000, 'x');
        wire.write(bytes);
        QVERIFY(eventually([&] { return host.heard == bytes; }));
        for (int count = 0; count < 3; ++count)
            host.wire->write(bytes);
        QVERIFY(eventually([&] { return host.isHungUpOn; }));
    }

    /// The samples hold no key, so the host makes one.
    void aSavedGameOfEachVersionResumes()
    {
        const QByteArray first = sample("network-v1.json");
        const QByteArray asGuest =
            QByteArray(first).replace("\"side\": \"host\"", "\"side\": \"guest\"");
        for (const QByteArray &save : {first, sample("network-v2.json")}) {
            Player host(save);
            Player guest(asGuest);
            host.session->resume({"127.0.0.1", 0});
            guest.session->resume(host.session->addresses().front());
            QVERIFY(guest.trustsHost() && guest.reaches(Stage::Inside));

            const Match &match = *guest.guest().match();
            QCOMPARE(guest.guest().seat(), Seat::First);
            QCOMPARE(guest.guest().round().playerIn(Seat::Second).name, "小明");
            QCOMPARE(match.gomoku()->state().moves().size(), 1U);
            QCOMPARE(match.openProposal()->by, Seat::Second);
            QCOMPARE(guest.guest().clock().count(), 4100);
            QCOMPARE(guest.guest().lobby()->terms.first, Role::Host);
            const QByteArray fingerprint = host.session->invitation().fingerprint;
            guest.restart();
            QCOMPARE(guest.session->unfinished()->ticket.fingerprint, fingerprint);
        }
    }

    void anInvitationIsReadAsItIsPasted()
    {
        const QByteArray key(32, '\xab');
        const QString secret(32, u'c');
        const Invitation window{{"fd00::2", 5000}, "芝麻/#1", key};
        const Invitation room{{"example.org", defaultPort}, secret, key, "0123456789abcdef"};
        const Invitation trusted{{"example.org", 443}, secret, {}, room.room};
        for (const Invitation &each :
             {window, room, trusted, Invitation{room.address, {}, key, {}, true},
              Invitation{.address = room.address, .isServer = true}, Invitation{room.address}})
            QCOMPARE(Invitation::parse(each.toString()), each);
        const QString line = window.toString();
        QCOMPARE(Invitation::parse(" " + line.toUpper().insert(60, "\r\n") + "\n"), window);
        for (const Invitation &each : {room, trusted}) {
            QCOMPARE(Invitation::parse("Come and play: " + each.toString() + ". See you!"), each);
            QCOMPARE(Invitation::parse("快来：" + each.toString() + "等你。"), each);
        }
        for (const QString &bad : {line.chopped(1), line.chopped(65), room.toString().chopped(64),
                                   trusted.toString().chopped(1), QString("http" + line.sliced(4)),
                                   QString("lian:///1#" + line.right(64))})
            QVERIFY2(!Invitation::parse(bad), qPrintable(bad));
    }

    void addressesAreReadAsPeopleTypeThem()
    {
        QCOMPARE(Address::parse(" Study-PC\n"), (Address{"study-pc", defaultPort}));
        QCOMPARE(Address::parse("127。0。0。1：5000"), (Address{"127.0.0.1", 5000}));
        QCOMPARE(Address::parse("::1"), (Address{"::1", defaultPort}));
        QCOMPARE(Address::parse("[::1]:5000")->toString(), "[::1]:5000");
        for (const char *bad : {"", "a b", "pc:0", "pc:70000", "pc/path", "me@pc", "[::1"})
            QVERIFY2(!Address::parse(bad), bad);
        QCOMPARE(originOf(QHostAddress("::ffff:192.0.2.1")), "192.0.2.1");
        QCOMPARE(originOf(QHostAddress("2001:db8:1:2:3:4:5:6")), "2001:db8:1:2::");
    }

    void namesAreShortAndPlain()
    {
        QCOMPARE(cleanName(QString(" 小\n明\u202e\a ")), "小 明");
        QCOMPARE(cleanName(QString("🐼").repeated(100)), QString("🐼").repeated(maxNameLength));
    }
};

QTEST_GUILESS_MAIN(EncryptionTest)
#include "EncryptionTest.moc"

#include "Files.h"
#include "link/Notation.h"
#include "play/Fixtures.h"
#include "text/Journey.h"
#include "ui/sound/Sounds.h"

#include <QDir>
#include <QJsonDocument>
#include <QLocalServer>
#include <QLocalSocket>
#include <QMimeDatabase>
#include <QProcess>
#include <QSslSocket>
#include <QStandardPaths>
#include <QTcpServer>
#include <QTemporaryDir>
#include <QTest>

// Lian among the other parts of a Linux desktop.

using namespace lian;
using test::eventually;

namespace {

/// A process that the test does not outlive.
struct Child : QProcess
{
    Child(const QString &program, const QStringList &arguments, const QTemporaryDir &home)
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char *name : {"HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
            environment.insert(name, home.path());
        environment.insert("PULSE_SERVER", "unix:" + home.filePath("pulse.socket"));
        setProcessEnvironment(environment);
        start(program, arguments);
    }

    ~Child() override
    {
        kill();
        waitForFinished();
    }
};

} // namespace

class DesktopTest : public QObject
{
    Q_OBJECT

private slots:
    void logoutGetsALastSave()
    {
        const QTemporaryDir home;
        const QString save = home.filePath("lian/link-1.json");
        Child lian(LIAN_PROGRAM, {"--game", "link"}, home);
        QVERIFY(eventually([&] { return QFile::exists(save); }));
        const QByteArray atTheDeal = test::readFile(save);
        QTest::qWait(20); // For the game's clock to move.
        lian.terminate();
        QVERIFY(lian.waitForFinished());
        QVERIFY(test::readFile(save) != atTheDeal);
        QVERIFY(test::readFile(home.filePath("lian/lian.ini")).contains("geometry="));
    }

    void askingForHelpStoresNothing()
    {
        const QTemporaryDir home;
        Child lian(LIAN_PROGRAM, {"--help"}, home);
        QVERIFY(lian.waitForFinished() && lian.readAll().contains("--join"));
        QVERIFY(QDir(home.path()).isEmpty());
    }

    void aDataFolderBesideTheProgramTakesEverything()
    {
        const QTemporaryDir home;
        const QTemporaryDir stick;
        QVERIFY(QFile::copy(LIAN_PROGRAM, stick.filePath("lian")));
        QVERIFY(QDir(stick.path()).mkdir("lian-data"));
        Child lian(stick.filePath("lian"), {"--game", "link"}, home);
        QVERIFY(eventually([&] { return QFile::exists(stick.filePath("lian-data/link-1.json")); }));
        lian.terminate();
        QVERIFY(lian.waitForFinished());
        QVERIFY(test::readFile(stick.filePath("lian-data/lian.ini")).contains("geometry="));
        QVERIFY(!QFile::exists(home.filePath("lian")));
    }

    void hostingAgainResumesOnTheGivenPort()
    {
        const QTemporaryDir home;
        QVERIFY(QDir(home.path()).mkdir("lian"));
        test::writeFile(home.filePath("lian/network-1.json"),
                        test::readFile(LIAN_TEST_DATA "/saves/network-v1.json"));
        QTcpServer spare;
        QVERIFY(spare.listen(QHostAddress::LocalHost));
        const quint16 port = spare.serverPort();
        spare.close();

        const Child lian(LIAN_PROGRAM,
                         {"--host", "--bind", "127.0.0.2", "--port", QString::number(port)}, home);
        QSslSocket guest;
        guest.setPeerVerifyMode(QSslSocket::VerifyNone);
        QVERIFY(eventually([&] {
            if (guest.state() == QTcpSocket::UnconnectedState)
                guest.connectToHost("127.0.0.2", port);
            return guest.waitForConnected();
        }));
        guest.startClientEncryption();
        guest.write(R"({"type":"hello","version":2,"room":"","code":"","name":"Bo",)"
                    R"("token":"0123456789abcdef0123456789abcdef"})"
                    "\n");
        QByteArray heard;
        QVERIFY(
            eventually([&] { return (heard += guest.readAll()).contains(R"("type":"lobby")"); }));
        QCOMPARE(heard.count(R"("type":"event")"), 3);
    }

    void aSoundServerThatNeverAnswersHoldsNothingUp()
    {
        const QTemporaryDir home;
        QLocalServer server;
        QVERIFY(server.listen(home.filePath("pulse.socket")));
        qputenv("PULSE_SERVER", "unix:" + server.fullServerName().toUtf8());
        qputenv("XDG_CONFIG_HOME", home.path().toUtf8());
        qputenv("HOME", home.path().toUtf8());

        Sounds sounds;
        sounds.setVolume(50);
        sounds.prepare();
        sounds.play(Sound::Stone);
        // Had play() waited for an answer, the caller would have hung up by now.
        QVERIFY(eventually([&] { return server.hasPendingConnections(); }));
        const QLocalSocket *caller = server.nextPendingConnection();
        QVERIFY(eventually([&] { return caller->bytesAvailable() > 0; }));
        QCOMPARE(caller->state(), QLocalSocket::ConnectedState);
    }

    void soundFollowsTheDefaultOutput()
    {
        if (QStandardPaths::findExecutable("pulseaudio").isEmpty())
            QSKIP("It needs pulseaudio");
        const QTemporaryDir home;
        const QString socket = home.filePath("pulse.socket");
        const Child server("pulseaudio",
                           {"-n", "--exit-idle-time=-1", "--use-pid-file=no", "-L",
                            "module-native-protocol-unix auth-anonymous=1 socket=" + socket, "-L",
                            "module-null-sink sink_name=first", "-L",
                            "module-null-sink sink_name=second", "-L",
                            "module-null-sink sink_name=third"},
                           home);
        const auto ask = [&home](const QString &command) {
            Child pactl("pactl", command.split(u' '), home);
            pactl.waitForFinished();
            return QString(pactl.readAll());
        };
        QVERIFY(eventually([&] { return ask("list short sinks").contains("third"); }));
        qputenv("PULSE_SERVER", "unix:" + socket.toUtf8());

        Sounds sounds;
        sounds.setVolume(50);
        sounds.prepare();
        const auto isHeardAt = [&](const QString &sink) {
            const QString number =
                ask("list short sinks").section(u'\t' + sink, 0, 0).section(u'\n', -1);
            return eventually([&] {
                sounds.play(Sound::Win);
                return ask("list short sink-inputs").section(u'\n', -2, -2).section(u'\t', 1, 1)
                       == number;
            });
        };
        ask("set-default-sink second");
        QVERIFY(isHeardAt("second"));
        ask("set-default-sink third");
        QVERIFY(isHeardAt("third"));
        ask("unload-module 2");
        ask("unload-module 3");
        QVERIFY(isHeardAt("first"));
    }

    void onlyOurOwnFilesAreClaimed()
    {
        const QTemporaryDir data;
        QVERIFY(QDir(data.path()).mkpath("mime/packages"));
        QVERIFY(QFile::copy(LIAN_MIME_FILE, data.filePath("mime/packages/lian.xml")));
        qputenv("XDG_DATA_HOME", data.path().toUtf8());
        qputenv("XDG_DATA_DIRS", data.path().toUtf8());
        const auto typeOf = [](const QString &name, const QByteArray &bytes) {
            return QMimeDatabase().mimeTypeForFileNameAndData(name, bytes).name();
        };

        for (int level = 1; level <= Journey::levelCount(); ++level)
            QCOMPARE(typeOf("a.link", link::formatLayout(Journey::layout(level)).c_str()),
                     "application/x-lian-link");
        QCOMPARE(typeOf("I7.lib", test::readFile(LIAN_TEST_DATA "/records/game.lib")),
                 "application/x-renlib");
        const QString ours = test::readFile(LIAN_MIME_FILE);
        for (const char *name : {"99-default.link", "spice.lib", "board.pos", "slot.sav"}) {
            const QString type = typeOf(name, "[Match]\nOriginalName=*\n");
            QVERIFY2(!ours.contains("<mime-type type=\"" + type + u'"'), name);
        }
    }
};

QTEST_GUILESS_MAIN(DesktopTest)
#include "DesktopTest.moc"

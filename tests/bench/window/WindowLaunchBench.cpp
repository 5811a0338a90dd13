#include "bench/link/Timing.h"

#include <QElapsedTimer>
#include <QFile>
#include <QGuiApplication>
#include <QImage>
#include <QPixmap>
#include <QProcess>
#include <QRegularExpression>
#include <QScreen>
#include <QSettings>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QThread>

#include <cstdio>

// Launches Lian and KShisen by turns on a display of their own, and compares how soon each shows a
// board of 144 tiles and how much memory it then holds. A board is up when the middle of the
// screen first looks as it does once everything has settled.

using namespace lian;

namespace {

constexpr int rounds = 7;
constexpr int settleMs = 2500;

struct Contender
{
    QString program;
    QStringList arguments;
    std::vector<double> times;
    std::vector<double> mebibytes;
};

QImage middleOfScreen()
{
    return QGuiApplication::primaryScreen()->grabWindow(0, 260, 260, 160, 160).toImage();
}

double residentMebibytes(qint64 pid)
{
    QFile status(QString("/proc/%1/status").arg(pid));
    if (!status.open(QIODevice::ReadOnly))
        qFatal("The program has gone");
    static const QRegularExpression line(R"(VmRSS:\s*(\d+))");
    return line.match(QString::fromLatin1(status.readAll())).captured(1).toDouble() / 1024;
}

void launch(Contender &contender)
{
    const QImage empty = middleOfScreen();
    QElapsedTimer timer;
    timer.start();
    QProcess process;
    process.start(contender.program, contender.arguments);
    process.waitForStarted();

    QImage picture = empty;
    qint64 lastChange = 0;
    while (timer.elapsed() < lastChange + settleMs) {
        QThread::msleep(4);
        if (const QImage now = middleOfScreen(); std::exchange(picture, now) != now)
            lastChange = timer.elapsed();
    }
    if (picture == empty)
        qFatal("%s showed nothing", qPrintable(contender.program));
    contender.times.push_back(static_cast<double>(lastChange));
    contender.mebibytes.push_back(residentMebibytes(process.processId()));
    process.kill();
    process.waitForFinished();
    QThread::msleep(200);
}

void compare(int argc, char *argv[], const QString &kshisen)
{
    const QGuiApplication application(argc, argv);
    Contender lian{LIAN_PROGRAM, {"--game", "link"}};
    Contender peer{kshisen};
    for (int round = 0; round <= rounds; ++round) {
        for (Contender *contender : {&lian, &peer}) {
            if (round == 1) // The first round only warms the caches.
                *contender = {contender->program, contender->arguments};
            launch(*contender);
        }
    }
    const auto report = [&](const char *what, std::vector<double> Contender::*samples) {
        const double ours = bench::percentile(lian.*samples, 50);
        const double theirs = bench::percentile(peer.*samples, 50);
        std::printf("%s, median of %d: Lian %.0f, KShisen %.0f, ratio %.2f\n", what, rounds, ours,
                    theirs, ours / theirs);
    };
    report("Launch to a board in ms", &Contender::times);
    report("Resident memory in MiB", &Contender::mebibytes);
}

} // namespace

int main(int argc, char *argv[])
{
    const QString kshisen = QStandardPaths::findExecutable("kshisen", {"/usr/games", "/usr/bin"});
    QProcess display;
    display.start(
        "Xvfb", {"-displayfd", "1", "-screen", "0", "1024x768x24", "-nolisten", "tcp", "-noreset"});
    QProcess bus; // KShisen does not start without one.
    bus.start("dbus-daemon", {"--session", "--nofork", "--print-address"});
    if (kshisen.isEmpty() || !display.waitForReadyRead() || !bus.waitForReadyRead())
        qFatal("This benchmark needs KShisen, Xvfb and dbus-daemon");

    const QTemporaryDir home;
    for (const char *variable :
         {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR"})
        qputenv(variable, home.path().toLocal8Bit());
    qputenv("DISPLAY", ':' + display.readLine().trimmed());
    qputenv("DBUS_SESSION_BUS_ADDRESS", bus.readLine().trimmed());
    qputenv("QT_QPA_PLATFORM", "xcb");
    QSettings(home.filePath("lian/lian.ini"), QSettings::IniFormat)
        .setValue("link/difficulty", "normal");

    compare(argc, argv, kshisen);
    for (QProcess *server : {&bus, &display}) {
        server->terminate();
        server->waitForFinished();
    }
}

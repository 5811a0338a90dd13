#include "base/Printable.h"
#include "base/TerminationWatcher.h"
#include "gomocup/EngineProcess.h"
#include "programs/desktop/CommandLine.h"
#include "programs/desktop/Household.h"
#include "ui/gomoku/Commands.h"
#include "ui/kit/look/Icons.h"
#include "ui/link/Commands.h"
#include "ui/network/TermsDialog.h"
#include "views/art/Logo.h"

#include <QApplication>
#include <QDir>
#include <QMessageBox>
#include <QSettings>
#include <QStandardPaths>
#include <QTextStream>

using namespace lian;

namespace {

constexpr int badUsage = 2;

/// Asking for help or the version must work where there is no display.
std::unique_ptr<QCoreApplication> makeApplication(int &argc, char *argv[])
{
    if (argc == 2 && QByteArrayList{"-h", "--help", "-v", "--version"}.contains(argv[1]))
        return std::make_unique<QCoreApplication>(argc, argv);
    return std::make_unique<QApplication>(argc, argv);
}

void complain(const QString &message)
{
#ifdef Q_OS_WIN // There the program has no console.
    QMessageBox box(QMessageBox::Warning, "Lian", message);
    box.setTextFormat(Qt::PlainText);
    box.exec();
#else
    QTextStream(stderr) << printable(message) << Qt::endl;
#endif
}

QString besideProgram(const QString &name)
{
    return QDir(QApplication::applicationDirPath()).filePath(name);
}

/// A folder of this name beside the program makes it portable: nothing is stored elsewhere.
Household makeHousehold()
{
    if (const QDir own(besideProgram("lian-data")); own.exists()) {
        // Qt's file dialog has settings too.
        QSettings::setDefaultFormat(QSettings::IniFormat);
        QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, own.path());
        return {own.path(), own.filePath("lian.ini")};
    }
    return {QStandardPaths::writableLocation(QStandardPaths::AppDataLocation),
            QSettings(QSettings::IniFormat, QSettings::UserScope, "lian", "lian").fileName()};
}

net::Contest contestOf(const CommandLine &line)
{
    if (line.takesTurns)
        return net::Contest::LinkTurns;
    return line.game == GameKind::Link ? net::Contest::LinkRace : net::Contest::Gomoku;
}

/// Whether the command line names the unfinished network game, which is then resumed.
bool isAboutUnfinishedGame(const CommandLine &line, const net::NetworkSession &network)
{
    const std::optional<net::SavedRoom> &game = network.unfinished();
    if (!game
        || (!line.code.isEmpty()
            && !net::isSameSecret(net::plainCode(line.code), game->ticket.code)))
        return false;
    if (game->hosted)
        return line.hosts && (!line.game || contestOf(line) == game->contest);
    // Without the code, require the same address, so that our token never goes to another host.
    const net::Invitation known = net::Invitation::of(game->ticket);
    return line.joins && line.joins->room == known.room
           && (line.joins->fingerprint.isEmpty() || line.joins->fingerprint == known.fingerprint)
           && (line.joins->address == known.address
               || (!line.code.isEmpty() && known.room.isEmpty()));
}

void carryOut(const CommandLine &line, Desktop &desktop)
{
    NetworkFlow &network = *desktop.network;
    if (!line.file.isEmpty()) {
        desktop.window.router().open(OpenFile{line.file});
    } else if (!line.link.isEmpty()) {
        network.follow(line.link);
    } else if (isAboutUnfinishedGame(line, desktop.profile.network)) {
        network.resume(line.joins ? std::optional(line.joins->address) : std::nullopt);
    } else if (line.hosts) {
        network.host(
            {.name = line.name, .port = line.port.value_or(net::defaultPort), .code = line.code},
            usualTerms(*desktop.profile.settings, contestOf(line)));
    } else if (line.joins && line.code.isEmpty()) {
        network.follow(line.joins->toString());
    } else if (line.joins) {
        network.join({line.joins->address, line.code, line.joins->fingerprint, line.joins->room},
                     line.name);
    } else if (line.game) {
        desktop.window.run(line.game == GameKind::Link ? command::playLink : command::playGomoku);
    }
}

} // namespace

int main(int argc, char *argv[])
{
    const std::unique_ptr<QCoreApplication> application = makeApplication(argc, argv);
    QApplication::setApplicationName("lian");
    QApplication::setApplicationVersion(LIAN_VERSION);

    // The Linux archive carries fonts. Fontconfig reads this when the first text is measured.
    if (const QFile fonts(besideProgram("fonts/fonts.conf")); fonts.exists())
        qputenv("FONTCONFIG_FILE", QFile::encodeName(fonts.fileName()));

    Household household = makeHousehold();
    const auto line = CommandLine::read(QApplication::arguments());
    if (!line) {
        complain(line.error());
        return badUsage;
    }

    QApplication::setDesktopFileName("org.lian.Lian");
    QApplication::setWindowIcon(paintedIcon(paintLogo));
    household.open({.bindAddress = line->bindAddress, .port = line->port}, line->language);
    const TerminationWatcher watcher([&household] {
        household.desktop().window.saveEverything();
        gomocup::EngineProcess::killAll();
    });
    carryOut(*line, household.desktop());
    return QApplication::exec();
}

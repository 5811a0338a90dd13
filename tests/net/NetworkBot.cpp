#include "net/Bot.h"
#include "net/client/NetworkSession.h"

#include <QCoreApplication>
#include <QTextStream>

// One member of a room on loopback, who plays one game by itself:
//
//     NetworkBot FOLDER EVENTS host CONTEST    prints "invitation LINK"
//     NetworkBot FOLDER EVENTS found SERVER    the same, for a battle of six
//     NetworkBot FOLDER EVENTS join LINK
//     NetworkBot FOLDER EVENTS resume
//
// It stops playing once the game has that many events, and prints "stopped" and the position when
// its save is on the disk. It prints "resumed", "halfway" or "over" in the same way.

using namespace lian;
using namespace lian::net;

namespace {

void enter(NetworkSession &session, const QString &task, const QString &argument)
{
    if (task == "host") {
        session.host(
            {.address = "127.0.0.1", .port = 0},
            {.contest = fromName<Contest>(argument.toStdString()).value(), .rules = {.size = 9}});
    } else if (task == "found") {
        session.foundOn(Invitation::parse(argument).value(), "Owner",
                        {.contest = Contest::LinkBattle, .battle = {.seats = 6, .hasTeams = true}});
    } else if (task == "join") {
        session.join(Invitation::parse(argument).value(), "Bot");
    } else {
        session.resume(Invitation::of(session.unfinished().value().ticket).address);
    }
}

} // namespace

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    DataFolder folder(arguments.value(1));
    const int lastEvent = arguments.value(2).toInt();
    const QString task = arguments.value(3);
    NetworkSession session(folder, awakeTime(), [] { return 1; });
    Random random(qHash(arguments.value(1)));
    QSet<QString> said;
    const auto say = [&](const QString &word, const QString &detail) {
        if (said.contains(word))
            return;
        folder.writes().flush();
        QTextStream(stdout) << word << ' ' << detail << Qt::endl;
        said << word;
    };

    QTimer pace;
    const auto play = [&] {
        Guest &guest = *session.guest();
        if (guest.stage() == Guest::Stage::Ended)
            QCoreApplication::exit(1);
        if (guest.stage() != Guest::Stage::Inside)
            return;
        say("invitation", session.invitation().toString());
        if (!guest.match()) {
            if (!guest.self().isReady && !guest.lobby()->freePlace() && !said.contains("ready")) {
                guest.setReady(true);
                say("ready", {});
            }
            return;
        }
        const Match &match = *guest.match();
        pace.setInterval(match.battle() ? 200 : 15);
        if (task == "resume")
            say("resumed", test::fingerprint(guest));
        if (match.battle() && match.actionCount() >= 30)
            say("halfway", {});
        if (match.isOver())
            say("over", test::fingerprint(guest));
        else if (match.actionCount() >= lastEvent)
            say("stopped", test::fingerprint(guest));
        else if (const auto move = test::someMove(guest, random))
            guest.submit(*move);
    };
    QObject::connect(&pace, &QTimer::timeout, play);
    pace.start(15);

    enter(session, task, arguments.value(4));
    return QCoreApplication::exec();
}

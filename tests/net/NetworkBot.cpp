#include "core/Names.h"
#include "net/Bot.h"
#include "net/client/NetworkSession.h"

#include <QCoreApplication>
#include <QTextStream>

// One end of a match on loopback, which plays by itself:
//
//     NetworkBot FOLDER EVENTS host CONTEST    prints "port N"
//     NetworkBot FOLDER EVENTS join PORT
//     NetworkBot FOLDER EVENTS resume
//
// It stops playing once the game has that many events, and prints "stopped" and the position when
// its save is on the disk. It prints "resumed" or "over" in the same way.

using namespace lian;
using namespace lian::net;

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    DataFolder folder(arguments.value(1));
    const int lastEvent = arguments.value(2).toInt();
    NetworkSession session(folder, steadyTime);
    Random random(1);
    QSet<QString> said;
    const auto say = [&](const QString &word, const QString &detail) {
        if (!said.contains(word))
            QTextStream(stdout) << word << ' ' << detail << Qt::endl;
        said << word;
    };

    const auto play = [&] {
        Peer *peer = session.peer();
        session.accept();
        if (!peer || peer->stage() != Peer::Stage::Playing)
            return;
        const Match &match = *peer->match();
        if (arguments.value(3) == "resume")
            say("resumed", test::fingerprint(*peer));
        if (match.isOver()) {
            say("over", test::fingerprint(*peer));
        } else if (match.actionCount() >= lastEvent) {
            folder.writes().flush();
            say("stopped", test::fingerprint(*peer));
        } else if (const auto move = test::someMove(*peer, random)) {
            peer->submit(*move);
        }
    };
    QTimer pace;
    QObject::connect(&pace, &QTimer::timeout, play);
    pace.start(std::chrono::milliseconds(15));

    if (arguments.value(3) == "host") {
        const Terms terms{.contest = fromName<Contest>(arguments.value(4).toStdString()).value(),
                          .rules = {.size = 9}};
        session.host({.address = "127.0.0.1", .port = 0, .code = "1", .round = {terms}});
        say("port", QString::number(session.addresses().front().port));
    } else if (arguments.value(3) == "join") {
        session.join({"127.0.0.1", arguments.value(4).toUShort()}, "1", "Bot");
    } else {
        session.resume({session.unfinished()->address, session.unfinished()->port});
    }
    return QCoreApplication::exec();
}

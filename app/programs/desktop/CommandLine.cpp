#include "programs/desktop/CommandLine.h"

#include "text/NameList.h"

#include <QCommandLineParser>
#include <QUrl>

namespace lian {
namespace {

void describe(QCommandLineParser &parser)
{
    parser.setApplicationDescription(CommandLine::tr("Play Link and Gomoku."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOptions({
        {"game", CommandLine::tr("Go straight to a game."), "gomoku|link"},
        {"language", CommandLine::tr("Use this language, this time only."), "en|zh_CN|zh_TW|ja"},
        {"host", CommandLine::tr("Host a network game: Gomoku, or a race with --game link.")},
        {"take-turns", CommandLine::tr("Host Link by turns on one board.")},
        {"join", CommandLine::tr("Join the network game at this address."), "ADDRESS"},
        {"bind", CommandLine::tr("Host on this one of the computer's addresses."), "ADDRESS"},
        {"port", CommandLine::tr("The port to host on or to join."), "PORT"},
        {"code", CommandLine::tr("The join code to ask for or to give."), "CODE"},
        {"player", CommandLine::tr("The name that the other player sees."), "NAME"},
    });
    parser.addPositionalArgument("FILE", CommandLine::tr("A file or a lian:// invitation to open."),
                                 "[FILE]");
}

} // namespace

Result<CommandLine, QString> CommandLine::read(const QStringList &arguments)
{
    QCommandLineParser parser;
    describe(parser);
    if (!parser.parse(arguments))
        return parser.errorText();
    parser.process(arguments);

    const auto text = [&](const char *option) {
        return parser.value(option).replace(u'-', u'_').toStdString();
    };
    CommandLine line{
        .game = fromName<GameKind>(text("game")),
        .language = fromName<Language>(text("language")),
        .file = parser.positionalArguments().value(0),
        .hosts = parser.isSet("host"),
        .takesTurns = parser.isSet("take-turns"),
        .joins = net::Invitation::parse(parser.value("join")),
        .bindAddress = parser.value("bind"),
        .code = parser.value("code"),
        .name = parser.value("player"),
    };
    if (const quint16 port = parser.value("port").toUShort(); port > 0)
        line.port = port;

    if (parser.isSet("game") && !line.game)
        return tr("--%1 takes one of these: %2").arg("game", nameList<GameKind>());
    if (parser.isSet("language") && !line.language)
        return tr("--%1 takes one of these: %2").arg("language", nameList<Language>());
    if (parser.isSet("port") && !line.port)
        return tr("--port takes a number from 1 to 65535.");
    if (parser.isSet("join") && !line.joins)
        return tr("%1 is not an address.").arg(parser.value("join"));
    if (parser.isSet("bind") && QHostAddress(line.bindAddress).isNull())
        return tr("%1 is not an address.").arg(line.bindAddress);
    if (parser.positionalArguments().size() + (line.hosts ? 1 : 0) + (line.joins ? 1 : 0) > 1)
        return tr("Give only one of these: a file, --host or --join.");
    if (line.file.startsWith("lian://", Qt::CaseInsensitive)) {
        line.link = std::exchange(line.file, {});
    } else if (line.file.startsWith("file://")) { // From a desktop that was told it takes links.
        line.file = QUrl(line.file).toLocalFile();
    }
    if (line.joins && line.port)
        line.joins->address.port = *line.port;
    if (line.joins && line.code.isEmpty())
        line.code = line.joins->code;
    return line;
}

} // namespace lian

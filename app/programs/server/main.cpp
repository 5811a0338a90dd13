#include "base/Printable.h"
#include "base/Translator.h"
#include "programs/server/Server.h"

#include <QCommandLineParser>
#include <QStandardPaths>
#include <QTextStream>

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#endif

using namespace lian;

namespace {

constexpr int cannotStart = 1;
constexpr int badUsage = 2;

/// The usual soft limit of 1,024 would be reached long before the server's own.
void allowManySockets()
{
#ifdef Q_OS_UNIX
    if (rlimit files{}; getrlimit(RLIMIT_NOFILE, &files) == 0) {
        files.rlim_cur = std::max(files.rlim_cur, std::min<rlim_t>(files.rlim_max, 10'000));
        setrlimit(RLIMIT_NOFILE, &files);
    }
#endif
}

Result<Server::Options, QString> readOptions()
{
    QCommandLineParser parser;
    parser.setApplicationDescription(
        Server::tr("Keep rooms in which Lian's players meet over the internet."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOptions({
        {"bind", Server::tr("Listen on this one of the computer's addresses."), "ADDRESS"},
        {"port", Server::tr("The port to listen on, or 0 for any free one."), "N",
         QString::number(net::defaultPort)},
        {"data", Server::tr("Keep the rooms and the key in this folder."), "FOLDER",
         QStandardPaths::writableLocation(QStandardPaths::AppDataLocation)},
        {"cert", Server::tr("Use this certificate, which the players' systems must trust."),
         "FILE"},
        {"key", Server::tr("The certificate's private key."), "FILE"},
    });
    if (!parser.parse(QCoreApplication::arguments()))
        return parser.errorText();
    parser.process(QCoreApplication::arguments());

    bool isPort = false;
    const Server::Options options{
        .bound = parser.isSet("bind") ? QHostAddress(parser.value("bind")) : QHostAddress::Any,
        .port = parser.value("port").toUShort(&isPort),
        .folder = parser.value("data"),
        .certificateFile = parser.value("cert"),
        .keyFile = parser.value("key"),
    };
    if (!parser.positionalArguments().isEmpty())
        return Server::tr("%1 is not an option.").arg(parser.positionalArguments().front());
    if (!isPort)
        return Server::tr("--port takes a number from 0 to 65535.");
    if (options.bound.isNull())
        return Server::tr("%1 is not an address.").arg(parser.value("bind"));
    if (options.certificateFile.isEmpty() != options.keyFile.isEmpty())
        return Server::tr("Give --cert and --key together.");
    return options;
}

int fail(const QString &message, int status)
{
    QTextStream(stderr) << printable(message) << Qt::endl;
    return status;
}

} // namespace

int main(int argc, char *argv[])
{
    qputenv("QT_NO_GLIB", "1"); // GLib's event loop is slow with thousands of sockets.
    const QCoreApplication application(argc, argv);
    QCoreApplication::setApplicationName("lian-server");
    QCoreApplication::setApplicationVersion(LIAN_VERSION);
    const Translator translator;

    const auto options = readOptions();
    if (!options)
        return fail(options.error(), badUsage);
    allowManySockets();
    Server server(*options);
    const auto address = server.start();
    if (!address)
        return fail(address.error(), cannotStart);
    QTextStream(stdout) << address->toString() << Qt::endl;
    return QCoreApplication::exec();
}

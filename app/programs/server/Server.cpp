#include "programs/server/Server.h"

#include "base/SafeWrite.h"

#include <QRandomGenerator>

using namespace lian::net;

namespace lian {
namespace {

constexpr QFile::Permissions ownFile = QFile::ReadOwner | QFile::WriteOwner;

/// Only the owner can look inside.
bool makePrivateFolder(const QString &path)
{
    return QDir().mkpath(path) && QFile::setPermissions(path, ownFile | QFile::ExeOwner);
}

} // namespace

Server::Server(Options options, const TimeSource &now)
    : m_options(std::move(options))
    , m_folder(m_options.folder)
    , m_lock(m_folder.filePath("server.lock"))
    , m_hub(m_options.limits, now, [] { return QRandomGenerator::system()->generate64(); })
{
    m_lock.setStaleLockTime(0);
    QObject::connect(&m_timer, &QTimer::timeout, &m_hub, &Hub::tick);
}

Result<Invitation, QString> Server::start()
{
    if (!makePrivateFolder(m_folder.filePath("rooms")))
        return tr("Cannot write in the folder %1.").arg(m_options.folder);
    if (!m_lock.tryLock()) {
        return (m_lock.error() == QLockFile::LockFailedError
                    ? tr("Another server is using the folder %1.")
                    : tr("Cannot write in the folder %1."))
            .arg(m_options.folder);
    }
    const Result<QByteArray, QString> pem = readPem();
    if (!pem)
        return pem.error();
    const std::optional<Identity> identity = Identity::fromPem(*pem);
    const bool isOwn = m_options.certificateFile.isEmpty();
    if (!identity) {
        return tr("There is no certificate with its own key in %1. They must be in PEM, and the "
                  "key must be RSA or EC, with no password.")
            .arg(isOwn ? m_folder.filePath("identity.pem")
                       : m_options.certificateFile + ", " + m_options.keyFile);
    }

    m_listener.emplace(m_hub, *identity);
    if (!m_listener->listen(m_options.bound, m_options.port))
        return tr("Cannot listen on port %1: %2")
            .arg(m_options.port)
            .arg(m_listener->errorString());
    m_files.emplace(m_hub, m_folder.filePath("rooms"));
    m_timer.start(tickInterval / 4); // Short, so that few pings fall due together.
    return Invitation{.address = {publicName(*identity), m_listener->serverPort()},
                      .fingerprint = isOwn ? identity->fingerprint() : QByteArray(),
                      .isServer = true};
}

Result<QByteArray, QString> Server::readPem() const
{
    QStringList paths{m_options.certificateFile, m_options.keyFile};
    if (m_options.certificateFile.isEmpty()) {
        paths = {m_folder.filePath("identity.pem")};
        // An empty file first, whose permissions the whole one takes over.
        if (QFile file(paths.front()); file.size() == 0) {
            const bool isMade = file.open(QIODevice::WriteOnly) && file.setPermissions(ownFile);
            const QString failure = file.errorString();
            file.close();
            if (const WriteError error =
                    isMade ? writeSafely(paths.front(), Identity::makePem()) : failure)
                return tr("Cannot write %1: %2").arg(paths.front(), *error);
        }
    }
    QByteArray pem;
    for (const QString &path : paths) {
        QFile file(path);
        if (!file.open(QIODevice::ReadOnly))
            return tr("Cannot read %1: %2").arg(path, file.errorString());
        pem += file.read(1 << 20) + '\n';
    }
    return pem;
}

/// A certificate from an authority holds only for its own names.
QString Server::publicName(const Identity &identity) const
{
    for (const QString &name :
         identity.chain.front().subjectAlternativeNames().values(QSsl::DnsEntry)) {
        if (!name.contains(u'*') && !m_options.bound.isLoopback())
            return name;
    }
    return reachableAddresses(m_options.bound, 0).front().host;
}

} // namespace lian

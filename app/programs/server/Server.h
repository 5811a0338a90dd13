#pragma once

#include "core/Result.h"
#include "net/transport/Invitation.h"
#include "net/transport/Listener.h"
#include "programs/server/RoomFiles.h"

#include <QCoreApplication>
#include <QLockFile>
#include <QTimer>

namespace lian {

/// Rooms without a window.
class Server
{
    Q_DECLARE_TR_FUNCTIONS(Server)

public:
    struct Options
    {
        QHostAddress bound = QHostAddress::Any;
        quint16 port = net::defaultPort; ///< 0 for any free one.
        QString folder;
        /// Both or neither. Without them it makes its own, once, and keeps it in the folder.
        QString certificateFile;
        QString keyFile;
        net::HubLimits limits;
    };

    explicit Server(Options options, const TimeSource &now = awakeTime());

    /// What players paste into Lian, or why it cannot start, in a translated sentence. Call it
    /// once.
    Result<net::Invitation, QString> start();

private:
    Result<QByteArray, QString> readPem() const;
    QString publicName(const net::Identity &identity) const;

    Options m_options;
    QDir m_folder;
    QLockFile m_lock;
    net::Hub m_hub;
    std::optional<RoomFiles> m_files;
    std::optional<net::Listener> m_listener;
    QTimer m_timer;
};

} // namespace lian

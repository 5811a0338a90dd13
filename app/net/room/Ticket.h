#pragma once

#include "net/protocol/Message.h"

namespace lian::net {

/// Who somebody is and where their room is: all that they need to enter it, or to come back.
struct Ticket
{
    QString name;
    QString address;
    quint16 port = defaultPort;
    QString room; ///< On a server. Empty for the one in a player's window.
    QString code;
    QString token;
    /// Of the certificate to expect. Without one, a server's must be trusted by the system, and a
    /// window's by the player.
    QByteArray fingerprint;

    bool isOnServer() const { return !room.isEmpty(); }
};

} // namespace lian::net

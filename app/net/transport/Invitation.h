#pragma once

#include "net/room/Ticket.h"
#include "net/transport/Address.h"

namespace lian::net {

/// What somebody knows of a room, or of a server, before dialling it. It is written as one of:
///
///     ADDRESS                                    a player's window
///     lian://ADDRESS/CODE#FINGERPRINT            the same, with its code
///     lian://ADDRESS[#FINGERPRINT]               a server
///     lian://ADDRESS/ROOM/CODE[#FINGERPRINT]     a room on one
struct Invitation
{
    Address address;
    QString code;
    QByteArray fingerprint; ///< See Ticket::fingerprint.
    QString room;
    bool isServer = false; ///< It names a server, but no room.

    /// As typed or pasted, even with words around it.
    static std::optional<Invitation> parse(const QString &text);
    static Invitation of(const Ticket &ticket);
    /// What parse() reads back.
    QString toString() const;
    /// With a new token.
    Ticket ticketFor(const QString &name) const;

    friend bool operator==(const Invitation &, const Invitation &) = default;
};

} // namespace lian::net

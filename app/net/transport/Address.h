#pragma once

#include "net/protocol/Message.h"

#include <QHostAddress>

#include <optional>

namespace lian::net {

struct Address
{
    QString host;
    quint16 port = 0;

    /// A name, an IPv4 or an IPv6 address, each with or without a port, as typed or pasted.
    static std::optional<Address> parse(const QString &text);
    /// What parse() reads back. The default port is left out.
    QString toString() const { return port == defaultPort ? host : withPort(); }
    QString withPort() const;

    friend bool operator==(const Address &, const Address &) = default;
};

/// What a guest could type to reach a host that listens on `bound`, the likeliest first.
QList<Address> reachableAddresses(const QHostAddress &bound, quint16 port);

/// Where an announcement from a host on `bound` must go to reach its networks.
QList<QHostAddress> broadcastAddresses(const QHostAddress &bound);

} // namespace lian::net

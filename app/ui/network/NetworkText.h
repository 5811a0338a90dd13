#pragma once

#include "net/client/NetworkSession.h"
#include "net/protocol/Message.h"

#include <QCoreApplication>

namespace lian {

/// Sentences about a match over the network.
class NetworkText
{
    Q_DECLARE_TR_FUNCTIONS(NetworkText)

public:
    static QString name(net::Contest contest);
    static QString opponent(const net::Peer &peer);
    /// "Gomoku with Bo"
    static QString summary(const net::SavedRoom &match);
    /// The rules in a few lines, as they are for that end.
    static QString terms(const net::Terms &terms, net::Role role);
    /// Why the connection ended, and what to try.
    static QString farewell(const net::Peer &peer);
    static QString failure(const net::NetworkSession::ListenFailure &failure);
};

} // namespace lian

#pragma once

#include "net/room/Hub.h"
#include "net/transport/Identity.h"

#include <QTcpServer>

namespace lian::net {

/// Hands each caller to a hub before its handshake, so that the hub's limits apply to that too.
/// With QSslServer a few silent callers would fill the queue and keep everybody out.
class Listener : public QTcpServer
{
public:
    Listener(Hub &hub, const Identity &identity);

protected:
    void incomingConnection(qintptr descriptor) override;

private:
    Hub &m_hub;
    QSslConfiguration m_configuration;
};

/// What a hub counts callers by: an IPv4 address, or an IPv6 network, as one customer has a whole
/// one of those.
QString originOf(const QHostAddress &address);

} // namespace lian::net

#include "net/transport/Listener.h"

#include "net/transport/TlsWire.h"

#include <QNetworkProxy>
#include <QSslSocket>
#include <QTimer>

namespace lian::net {

Listener::Listener(Hub &hub, const Identity &identity)
    : m_hub(hub)
    , m_configuration(identity.configuration())
{
    setProxy(QNetworkProxy::NoProxy);
    setListenBacklogSize(512); // After a restart everybody calls at once.
    // Qt stops for good when the process runs out of descriptors.
    connect(this, &QTcpServer::acceptError, this, [this] {
        QTimer::singleShot(std::chrono::seconds(1), this, [this] {
            if (isListening())
                resumeAccepting();
        });
    });
}

void Listener::incomingConnection(qintptr descriptor)
{
    auto socket = std::make_unique<QSslSocket>();
    if (!socket->setSocketDescriptor(descriptor))
        return;
    if (const QString origin = originOf(socket->peerAddress()); m_hub.takesCallFrom(origin))
        m_hub.admit(std::make_unique<TlsWire>(std::move(socket), m_configuration), origin);
}

QString originOf(const QHostAddress &address)
{
    bool isVersion4 = false;
    const quint32 version4 = address.toIPv4Address(&isVersion4);
    if (isVersion4)
        return QHostAddress(version4).toString();
    Q_IPV6ADDR network = address.toIPv6Address();
    std::fill(std::begin(network.c) + 8, std::end(network.c), 0);
    return QHostAddress(network).toString();
}

} // namespace lian::net

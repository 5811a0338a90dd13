#include "net/transport/Dialler.h"

#include <QHostInfo>
#include <QNetworkProxy>
#include <QSslSocket>

namespace lian::net {

Dialler::Dialler(quint16 port, QObject *parent)
    : QObject(parent)
    , m_port(port)
{
    m_pace.setSingleShot(true);
    connect(&m_pace, &QTimer::timeout, this, &Dialler::tryNext);
}

void Dialler::dial(const QString &host)
{
    // Skip the look-up for a numeric address, where it would be a reverse look-up.
    if (const QHostAddress address(host); !address.isNull())
        dial(QList{address});
    else
        QHostInfo::lookupHost(host, this,
                              [this](const QHostInfo &info) { dial(info.addresses()); });
}

void Dialler::dial(const QList<QHostAddress> &addresses)
{
    m_untried = addresses;
    m_pace.start(0);
}

void Dialler::tryNext()
{
    if (m_untried.isEmpty()) {
        if (m_trying.isEmpty())
            emit failed();
        return;
    }
    auto *socket = new QSslSocket(this);
    m_trying.append(socket);
    connect(socket, &QSslSocket::errorOccurred, this, [this, socket] { onRefused(socket); });
    connect(socket, &QSslSocket::connected, this, [this, socket] {
        m_pace.stop();
        socket->disconnect(this);
        m_trying.removeOne(socket);
        qDeleteAll(std::exchange(m_trying, {}));
        emit connected(socket);
    });
    m_pace.start(headStart);
    socket->setProxy(QNetworkProxy::NoProxy); // Looking the system's proxy up can take seconds.
    socket->connectToHost(m_untried.takeFirst(), m_port);
}

void Dialler::onRefused(QSslSocket *socket)
{
    socket->disconnect(this);
    socket->deleteLater();
    m_trying.removeOne(socket);
    m_pace.start(0);
}

} // namespace lian::net

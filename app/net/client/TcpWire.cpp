#include "net/client/TcpWire.h"

#include "net/client/Dialler.h"

#include <QCoreApplication>
#include <QTcpSocket>
#include <QTimer>

namespace lian::net {
namespace {

// Together these limit the memory that one connection can use.
constexpr qint64 readBufferBytes = 16 << 10;
constexpr qint64 maxUnsentBytes = 1 << 20;

} // namespace

TcpWire::TcpWire(QTcpSocket *socket)
{
    adopt(socket);
}

TcpWire::TcpWire(const QString &host, quint16 port)
{
    auto *dialler = new Dialler(port, this);
    connect(dialler, &Dialler::connected, this, &TcpWire::adopt);
    connect(dialler, &Dialler::failed, this, &Wire::broken);
    dialler->dial(host);
}

void TcpWire::adopt(QTcpSocket *socket)
{
    m_socket = socket;
    socket->setParent(this);
    socket->setReadBufferSize(readBufferBytes);
    socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
    connect(socket, &QTcpSocket::readyRead, this, [this] { emit received(m_socket->readAll()); });
    connect(socket, &QTcpSocket::errorOccurred, this, &Wire::broken, Qt::QueuedConnection);
    socket->write(std::exchange(m_unsent, {}));
}

TcpWire::~TcpWire()
{
    if (!m_socket)
        return;
    m_socket->disconnect(this);
    m_socket->setParent(QCoreApplication::instance());
    QTimer::singleShot(std::chrono::seconds(1), m_socket, &QObject::deleteLater);
    if (m_socket->state() == QAbstractSocket::ConnectedState) {
        m_socket->flush();
        m_socket->disconnectFromHost();
    } else {
        m_socket->abort();
    }
}

void TcpWire::write(const QByteArray &bytes)
{
    if (!m_socket)
        m_unsent += bytes;
    else if (m_socket->isOpen() && m_socket->bytesToWrite() < maxUnsentBytes)
        m_socket->write(bytes);
    else
        QMetaObject::invokeMethod(this, &Wire::broken, Qt::QueuedConnection);
}

} // namespace lian::net

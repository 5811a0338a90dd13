#include "net/TcpWire.h"

#include <QCoreApplication>
#include <QNetworkProxy>
#include <QTcpSocket>
#include <QTimer>

namespace lian::net {
namespace {

// Together these bound what a connection can make us hold.
constexpr qint64 readBufferBytes = 16 << 10;
constexpr qint64 maxUnsentBytes = 1 << 20;

} // namespace

TcpWire::TcpWire(QTcpSocket *socket)
    : m_socket(socket)
{
    socket->setParent(this);
    socket->setReadBufferSize(readBufferBytes);
    const auto sendPromptly = [socket] {
        socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
    };
    sendPromptly();
    connect(socket, &QTcpSocket::connected, this, sendPromptly);
    connect(socket, &QTcpSocket::readyRead, this, [this] { emit received(m_socket->readAll()); });
    connect(socket, &QTcpSocket::errorOccurred, this, &Wire::broken, Qt::QueuedConnection);
}

TcpWire::TcpWire(const QString &host, quint16 port)
    : TcpWire(new QTcpSocket)
{
    m_socket->setProxy(QNetworkProxy::NoProxy); // Looking the system's proxy up can take seconds.
    m_socket->connectToHost(host, port);
}

TcpWire::~TcpWire()
{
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
    if (m_socket->isOpen() && m_socket->bytesToWrite() < maxUnsentBytes)
        m_socket->write(bytes);
    else
        QMetaObject::invokeMethod(this, &Wire::broken, Qt::QueuedConnection);
}

} // namespace lian::net

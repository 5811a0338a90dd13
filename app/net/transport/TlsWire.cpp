#include "net/transport/TlsWire.h"

#include "net/transport/Dialler.h"

#include <QCoreApplication>
#include <QSslSocket>
#include <QTimer>

namespace lian::net {
namespace {

// Together these limit the memory that one connection can use.
constexpr qint64 readBufferBytes = 16 << 10;
constexpr qint64 maxUnsentBytes = 512 << 10;

} // namespace

TlsWire::TlsWire(std::unique_ptr<QSslSocket> socket, const QSslConfiguration &configuration)
{
    socket->setSslConfiguration(configuration);
    adopt(socket.release());
    m_socket->startServerEncryption();
}

TlsWire::TlsWire(const Ticket &ticket)
    : m_pin(ticket.fingerprint)
{
    auto *dialler = new Dialler(ticket.port, this);
    connect(dialler, &Dialler::connected, this, [this, ticket](QSslSocket *socket) {
        adopt(socket);
        // Without an authority the handshake still proves that the host holds its key, and
        // onEncrypted() checks the certificate itself.
        const bool needsAuthority = ticket.isOnServer() && m_pin.isEmpty();
        socket->setPeerVerifyMode(needsAuthority ? QSslSocket::VerifyPeer : QSslSocket::VerifyNone);
        socket->setPeerVerifyName(ticket.address);
        if (needsAuthority)
            connect(socket, &QSslSocket::sslErrors, this, [this] { breakSoon(Reason::Untrusted); });
        socket->startClientEncryption();
    });
    connect(dialler, &Dialler::failed, this, [this] { emit broken(Reason::Dropped); });
    dialler->dial(ticket.address);
}

void TlsWire::adopt(QSslSocket *socket)
{
    m_socket = socket;
    socket->setParent(this);
    socket->setReadBufferSize(readBufferBytes);
    socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
    socket->setProtocol(QSsl::TlsV1_3OrLater);
    connect(socket, &QSslSocket::encrypted, this, &TlsWire::onEncrypted);
    connect(socket, &QSslSocket::readyRead, this, [this] {
        if (m_isTrusted)
            emit received(m_socket->readAll());
    });
    connect(socket, &QSslSocket::errorOccurred, this, [this](QAbstractSocket::SocketError error) {
        breakSoon(error == QAbstractSocket::SslHandshakeFailedError ? Reason::Insecure
                                                                    : Reason::Dropped);
    });
}

TlsWire::~TlsWire()
{
    if (!m_socket)
        return;
    m_socket->disconnect(this);
    m_socket->setParent(QCoreApplication::instance());
    QTimer::singleShot(std::chrono::seconds(1), m_socket, &QObject::deleteLater);
    if (m_isTrusted && m_socket->state() == QAbstractSocket::ConnectedState) {
        m_socket->flush();
        m_socket->disconnectFromHost();
    } else {
        m_socket->abort();
    }
}

void TlsWire::onEncrypted()
{
    const QByteArray fingerprint = fingerprintOf(m_socket->peerCertificate());
    m_isTrusted = m_pin.isEmpty() || m_pin == fingerprint;
    if (!m_isTrusted) {
        breakSoon(Reason::WrongHost);
        return;
    }
    m_socket->write(std::exchange(m_unsent, {}));
    emit identified(fingerprint);
}

void TlsWire::write(const QByteArray &bytes)
{
    if (!m_isTrusted)
        m_unsent += bytes;
    else if (m_socket->isOpen()
             && m_socket->bytesToWrite() + m_socket->encryptedBytesToWrite() < maxUnsentBytes)
        m_socket->write(bytes);
    else
        breakSoon(Reason::Dropped);
}

void TlsWire::breakSoon(Reason reason)
{
    QMetaObject::invokeMethod(this, [this, reason] { emit broken(reason); }, Qt::QueuedConnection);
}

} // namespace lian::net

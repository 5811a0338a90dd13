#pragma once

#include "net/protocol/Wire.h"
#include "net/room/Ticket.h"
#include "net/transport/Identity.h"

class QSslSocket;

namespace lian::net {

/// TLS 1.3 from the first byte. What is written waits until the handshake is done and the host's
/// certificate has been checked.
class TlsWire : public Wire
{
    Q_OBJECT

public:
    /// The host's end. It takes over a socket that a server has accepted.
    TlsWire(std::unique_ptr<QSslSocket> socket, const QSslConfiguration &configuration);
    /// A member's end. It connects, without waiting, and trusts what the ticket says to.
    explicit TlsWire(const Ticket &ticket);
    ~TlsWire() override;

    void write(const QByteArray &bytes) override;

private:
    void adopt(QSslSocket *socket);
    void onEncrypted();
    void breakSoon(Reason reason);

    QSslSocket *m_socket = nullptr; ///< Null while dialling.
    QByteArray m_pin;
    QByteArray m_unsent;
    bool m_isTrusted = false;
};

} // namespace lian::net

#pragma once

#include "net/protocol/Wire.h"

class QTcpSocket;

namespace lian::net {

class TcpWire : public Wire
{
    Q_OBJECT

public:
    /// Takes over a socket that a server has accepted.
    explicit TcpWire(QTcpSocket *socket);
    /// Connects, without waiting. What is written meanwhile is sent afterwards.
    TcpWire(const QString &host, quint16 port);
    ~TcpWire() override;

    void write(const QByteArray &bytes) override;

private:
    void adopt(QTcpSocket *socket);

    QTcpSocket *m_socket = nullptr; ///< Null while dialling.
    QByteArray m_unsent;
};

} // namespace lian::net

#pragma once

#include <QHostAddress>
#include <QObject>
#include <QTimer>

class QSslSocket;

namespace lian::net {

/// Connects to whichever of a host's addresses answers first. A socket alone would give each in
/// turn 30 s, and a name often has an IPv6 address that is silent.
class Dialler : public QObject
{
    Q_OBJECT

public:
    /// How long one address has before the next is tried as well.
    static constexpr std::chrono::milliseconds headStart{200};

    explicit Dialler(quint16 port, QObject *parent = nullptr);

    // Call one of these, once. Exactly one signal follows, never from within the call.
    void dial(const QString &host);
    void dial(const QList<QHostAddress> &addresses);

signals:
    /// The receiver takes the socket over, and begins the handshake.
    void connected(QSslSocket *socket);
    void failed();

private:
    void tryNext();
    void onRefused(QSslSocket *socket);

    quint16 m_port;
    QList<QHostAddress> m_untried;
    QList<QSslSocket *> m_trying;
    QTimer m_pace;
};

} // namespace lian::net

#pragma once

#include "base/Stopwatch.h"
#include "net/room/Ticket.h"
#include "net/transport/Address.h"

#include <QUdpSocket>

namespace lian::net {

/// Tells the local network, once a second for as long as it lives, that a game is waiting. It
/// never tells the code.
class Beacon : public QObject
{
    Q_OBJECT

public:
    Beacon(const QHostAddress &bound, const Ticket &host, Contest contest);

private:
    void announce();

    QHostAddress m_bound;
    QByteArray m_datagram;
    QUdpSocket m_socket;
    QTimer m_timer;
};

/// Lists the games that are being announced, for as long as it lives.
class Lookout : public QObject
{
    Q_OBJECT

public:
    static constexpr int maxSightings = 32;

    struct Sighting
    {
        Address address;
        QString name;
        Contest contest{};
        std::chrono::milliseconds seenAt{};
    };

    /// With a loopback address it listens there alone.
    Lookout(const QHostAddress &bound, TimeSource now, QObject *parent = nullptr);

    const QList<Sighting> &sightings() const { return m_sightings; }

signals:
    void changed();

private:
    void read();
    void forgetTheSilent();

    TimeSource m_now;
    QUdpSocket m_socket;
    QTimer m_timer;
    QList<Sighting> m_sightings;
};

} // namespace lian::net

#include "net/client/Discovery.h"

#include "base/Json.h"
#include "net/protocol/Message.h"

#include <QJsonDocument>
#include <QNetworkDatagram>
#include <QNetworkProxy>

using namespace std::chrono_literals;

namespace lian::net {
namespace {

constexpr quint16 discoveryPort = defaultPort;
constexpr int maxDatagramBytes = 2048;
constexpr auto memory = 3500ms;

} // namespace

Beacon::Beacon(const QHostAddress &bound, const Ticket &host, Contest contest)
    : m_bound(bound)
{
    const QJsonObject json{{"lian", protocolVersion},
                           {"port", host.port},
                           {"name", host.name},
                           {"contest", nameString(contest)}};
    m_datagram = QJsonDocument(json).toJson(QJsonDocument::Compact);
    m_socket.setProxy(QNetworkProxy::NoProxy);
    // So that the announcement comes from the address that the host listens on.
    m_socket.bind(bound.protocol() == QAbstractSocket::IPv4Protocol ? bound
                                                                    : QHostAddress::AnyIPv4);
    connect(&m_timer, &QTimer::timeout, this, &Beacon::announce);
    m_timer.start(1s);
    announce();
}

void Beacon::announce()
{
    for (const QHostAddress &address : broadcastAddresses(m_bound))
        m_socket.writeDatagram(m_datagram, address, discoveryPort);
}

Lookout::Lookout(const QHostAddress &bound, TimeSource now, QObject *parent)
    : QObject(parent)
    , m_now(std::move(now))
{
    m_socket.setProxy(QNetworkProxy::NoProxy);
    m_socket.bind(bound.isLoopback() ? QHostAddress::LocalHost : QHostAddress::AnyIPv4,
                  discoveryPort, QUdpSocket::ShareAddress | QUdpSocket::ReuseAddressHint);
    connect(&m_socket, &QUdpSocket::readyRead, this, &Lookout::read);
    connect(&m_timer, &QTimer::timeout, this, &Lookout::forgetTheSilent);
    m_timer.start(1s);
}

void Lookout::read()
{
    // Read one datagram at a time, so that a flood cannot block the window. Qt signals again for
    // the next.
    const QNetworkDatagram datagram = m_socket.receiveDatagram(maxDatagramBytes);
    const QJsonObject json = QJsonDocument::fromJson(datagram.data()).object();
    JsonReader read;
    read.integer(json["lian"], 1); // Any version is listed; joining it tells the player more.
    const Sighting sighting{{datagram.senderAddress().toString(),
                             static_cast<quint16>(read.integer(json["port"], 1, 65535))},
                            cleanName(read.string(json["name"])),
                            read.named<Contest>(json["contest"]),
                            m_now()};
    if (!read.ok())
        return;

    const auto known = std::ranges::find(m_sightings, sighting.address, &Sighting::address);
    if (known != m_sightings.end()) {
        const Sighting before = std::exchange(*known, sighting);
        if (before.name != sighting.name || before.contest != sighting.contest)
            emit changed();
    } else if (m_sightings.size() < maxSightings) {
        m_sightings.append(sighting);
        emit changed();
    }
}

void Lookout::forgetTheSilent()
{
    if (m_sightings.removeIf([this](const Sighting &s) { return m_now() - s.seenAt > memory; }) > 0)
        emit changed();
}

} // namespace lian::net

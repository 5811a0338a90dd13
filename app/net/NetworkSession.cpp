#include "net/NetworkSession.h"

#include "net/Guest.h"
#include "net/Host.h"
#include "net/TcpWire.h"

#include <QNetworkProxy>
#include <QRandomGenerator>
#include <QTcpSocket>
#include <QUuid>

namespace lian::net {
NetworkSession::NetworkSession(DataFolder &folder, TimeSource now)
    : m_now(std::move(now))
    , m_slot(folder, "network")
    , m_unfinished(m_slot.load<SavedMatch>())
{
    m_server.setProxy(QNetworkProxy::NoProxy);
    connect(&m_server, &QTcpServer::newConnection, this, [this] {
        while (QTcpSocket *socket = m_server.nextPendingConnection())
            static_cast<Host &>(*m_peer).admit(std::make_unique<TcpWire>(socket));
    });
    m_timer.setInterval(tickInterval);
    connect(&m_timer, &QTimer::timeout, this, [this] {
        m_peer->tick();
        emit ticked();
    });
}

bool NetworkSession::isGameUnderWay() const
{
    return m_peer && m_peer->stage() != Peer::Stage::Ended && m_peer->table()
           && !m_peer->table()->verdict();
}

QList<Address> NetworkSession::addresses() const
{
    return reachableAddresses(m_server.serverAddress(), m_server.serverPort());
}

void NetworkSession::resume(const Address &address)
{
    close();
    SavedMatch match = *m_unfinished;
    match.address = address.host;
    match.port = address.port;
    match.side == Side::Host ? host(std::move(match)) : dial(std::move(match), true);
}

void NetworkSession::forgetUnfinished()
{
    if (std::exchange(m_unfinished, {})) {
        m_slot.clear();
        emit changed();
    }
}

void NetworkSession::host(SavedMatch match)
{
    close();
    const QHostAddress address =
        match.address.isEmpty() ? QHostAddress::Any : QHostAddress(match.address);
    if (!m_server.listen(address, match.port)) {
        m_listenFailure = {m_server.serverError(), m_server.errorString()};
        emit changed();
        return;
    }
    match.side = Side::Host;
    match.port = m_server.serverPort();
    match.name = cleanName(match.name);
    match.code = plainCode(match.code);
    if (match.code.isEmpty())
        match.code = QString::number(QRandomGenerator::system()->bounded(100'000, 1'000'000));
    if (match.token.isEmpty())
        m_beacon =
            std::make_unique<Beacon>(address, match.port, match.name, match.round.terms.contest);
    adopt(std::make_unique<Host>(std::move(match), m_now));
}

void NetworkSession::join(const Address &address, const QString &code, const QString &name)
{
    close();
    dial({Side::Guest, cleanName(name), address.host, address.port, plainCode(code),
          QUuid::createUuid().toString(QUuid::Id128)},
         false);
}

void NetworkSession::dial(SavedMatch match, bool hasAccepted)
{
    const auto dial = [host = match.address, port = match.port] {
        return std::make_unique<TcpWire>(host, port);
    };
    adopt(std::make_unique<Guest>(std::move(match), hasAccepted, dial, m_now));
}

void NetworkSession::accept()
{
    if (auto *guest = qobject_cast<Guest *>(m_peer.get()))
        guest->accept();
}

void NetworkSession::save()
{
    if (isGameUnderWay())
        m_slot.save(m_peer->match());
}

void NetworkSession::close()
{
    m_listenFailure.reset();
    if (m_peer && m_peer->stage() != Peer::Stage::Ended && !m_unfinished)
        m_peer->leave();
    m_timer.stop();
    m_peer.reset();
    emit changed();
}

void NetworkSession::adopt(std::unique_ptr<Peer> peer)
{
    m_peer = std::move(peer);
    connect(m_peer.get(), &Peer::changed, this, &NetworkSession::onPeerChanged);
    connect(m_peer.get(), &Peer::tableLoaded, this, &NetworkSession::tableLoaded);
    connect(m_peer.get(), &Peer::happened, this, &NetworkSession::happened);
    connect(m_peer.get(), &Peer::linked, this, &NetworkSession::linked);
    m_timer.start();
    if (m_peer->table())
        emit tableLoaded();
    onPeerChanged();
}

void NetworkSession::onPeerChanged()
{
    const bool hasEnded = m_peer->stage() == Peer::Stage::Ended;
    const std::optional<Table> &table = m_peer->table();
    if (hasEnded || table)
        m_beacon.reset();
    if (hasEnded) {
        m_server.close();
        m_timer.stop();
    }
    if (table) {
        m_unfinished.reset();
        hasEnded || table->verdict() ? m_slot.clear() : m_slot.save(m_peer->match());
    }
    emit changed();
}

} // namespace lian::net

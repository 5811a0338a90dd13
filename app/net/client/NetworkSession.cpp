#include "net/client/NetworkSession.h"

#include "net/client/TcpWire.h"
#include "net/room/Guest.h"
#include "net/room/Host.h"

#include <QNetworkProxy>
#include <QRandomGenerator>
#include <QTcpSocket>
#include <QUuid>

namespace lian::net {

NetworkSession::NetworkSession(DataFolder &folder, TimeSource now)
    : m_now(std::move(now))
    , m_slot(folder, "network")
    , m_unfinished(m_slot.load<SavedRoom>())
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
    return m_peer && m_peer->stage() != Peer::Stage::Ended && m_peer->match()
           && !m_peer->match()->isOver();
}

QList<Address> NetworkSession::addresses() const
{
    return reachableAddresses(m_server.serverAddress(), m_server.serverPort());
}

void NetworkSession::resume(const Address &address)
{
    close();
    SavedRoom saved = *m_unfinished;
    saved.address = address.host;
    saved.port = address.port;
    saved.role == Role::Host ? host(std::move(saved)) : dial(std::move(saved), true);
}

void NetworkSession::forgetUnfinished()
{
    if (std::exchange(m_unfinished, {})) {
        m_slot.clear();
        emit changed();
    }
}

void NetworkSession::host(SavedRoom saved)
{
    close();
    const QHostAddress address =
        saved.address.isEmpty() ? QHostAddress::Any : QHostAddress(saved.address);
    if (!m_server.listen(address, saved.port)) {
        m_listenFailure = {m_server.serverError(), m_server.errorString()};
        emit changed();
        return;
    }
    saved.role = Role::Host;
    saved.port = m_server.serverPort();
    saved.name = cleanName(saved.name);
    saved.code = plainCode(saved.code);
    if (saved.code.isEmpty())
        saved.code = QString::number(QRandomGenerator::system()->bounded(100'000, 1'000'000));
    if (saved.token.isEmpty())
        m_beacon =
            std::make_unique<Beacon>(address, saved.port, saved.name, saved.round.terms.contest);
    adopt(std::make_unique<Host>(std::move(saved), m_now));
}

void NetworkSession::join(const Address &address, const QString &code, const QString &name)
{
    close();
    dial({Role::Guest, cleanName(name), address.host, address.port, plainCode(code),
          QUuid::createUuid().toString(QUuid::Id128)},
         false);
}

void NetworkSession::dial(SavedRoom saved, bool hasAccepted)
{
    const auto dial = [host = saved.address, port = saved.port] {
        return std::make_unique<TcpWire>(host, port);
    };
    adopt(std::make_unique<Guest>(std::move(saved), hasAccepted, dial, m_now));
}

void NetworkSession::accept()
{
    if (auto *guest = qobject_cast<Guest *>(m_peer.get()))
        guest->accept();
}

void NetworkSession::submit(const MatchAction &action)
{
    if (m_peer)
        m_peer->submit(action);
}

void NetworkSession::save()
{
    if (isGameUnderWay())
        m_slot.save(m_peer->saved());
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
    connect(m_peer.get(), &Peer::matchLoaded, this, &NetworkSession::matchLoaded);
    connect(m_peer.get(), &Peer::happened, this, &NetworkSession::happened);
    m_timer.start();
    if (m_peer->match())
        emit matchLoaded();
    onPeerChanged();
}

void NetworkSession::onPeerChanged()
{
    const bool hasEnded = m_peer->stage() == Peer::Stage::Ended;
    const std::optional<Match> &match = m_peer->match();
    if (hasEnded || match)
        m_beacon.reset();
    if (hasEnded) {
        m_server.close();
        m_timer.stop();
    }
    if (match) {
        m_unfinished.reset();
        hasEnded || match->isOver() ? m_slot.clear() : m_slot.save(m_peer->saved());
    }
    emit changed();
}

} // namespace lian::net

#include "net/NetworkSession.h"

#include "net/Guest.h"
#include "net/Host.h"
#include "net/TcpWire.h"

#include <QNetworkProxy>
#include <QRandomGenerator>
#include <QTcpSocket>
#include <QUuid>

using namespace std::chrono_literals;

namespace lian::net {
namespace {

/// People copy a code with the space that it is shown with, or type it in full-width digits.
QString plainCode(const QString &code)
{
    return code.normalized(QString::NormalizationForm_KC)
        .simplified()
        .remove(u' ')
        .left(maxSecretLength);
}

} // namespace

NetworkSession::NetworkSession(DataFolder &folder, TimeSource now)
    : m_now(std::move(now))
    , m_slot(folder, "network")
{
    m_server.setProxy(QNetworkProxy::NoProxy);
    connect(&m_server, &QTcpServer::newConnection, this, [this] {
        while (QTcpSocket *socket = m_server.nextPendingConnection())
            static_cast<Host &>(*m_peer).admit(std::make_unique<TcpWire>(socket));
    });
    m_timer.setInterval(200ms);
    connect(&m_timer, &QTimer::timeout, this, [this] {
        m_peer->tick();
        emit ticked();
    });
}

bool NetworkSession::isGameUnderWay() const
{
    if (m_listenFailure)
        return m_listenFailure->interrupted.has_value();
    if (!m_peer || m_peer->stage() == Peer::Stage::Ended)
        return false;
    return m_peer->table() ? !m_peer->table()->verdict()
                           : m_peer->stage() == Peer::Stage::Reconnecting;
}

QList<Address> NetworkSession::addresses() const
{
    return reachableAddresses(m_server.serverAddress(), m_server.serverPort());
}

void NetworkSession::resume()
{
    if (auto saved = m_slot.load<SavedMatch>())
        saved->side == Side::Host ? host(*std::move(saved)) : dial(*std::move(saved), true);
}

void NetworkSession::host(SavedMatch match)
{
    m_listenFailure.reset();
    close();
    const QHostAddress address =
        match.address.isEmpty() ? QHostAddress::Any : QHostAddress(match.address);
    if (!m_server.listen(address, match.port)) {
        m_listenFailure = {m_server.serverError(), m_server.errorString()};
        if (!match.token.isEmpty())
            m_listenFailure->interrupted = std::move(match);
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

void NetworkSession::close()
{
    if (m_listenFailure && m_listenFailure->interrupted)
        m_slot.clear();
    m_listenFailure.reset();
    if (m_peer && m_peer->stage() != Peer::Stage::Ended)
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
    m_timer.start();
    if (m_peer->table())
        emit tableLoaded();
    emit changed();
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
    if (hasEnded || (table && table->verdict()))
        m_slot.clear();
    else if (table)
        m_slot.save(m_peer->match());
    emit changed();
}

} // namespace lian::net

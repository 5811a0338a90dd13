#include "net/client/NetworkSession.h"

#include "net/client/LocalWire.h"
#include "net/transport/TlsWire.h"

namespace lian::net {

NetworkSession::Hosting::Hosting(TimeSource now, SeedSource newSeed, const Identity &key)
    : hub({.strangers = 32}, std::move(now), std::move(newSeed))
    , listener(hub, key)
{
}

NetworkSession::NetworkSession(DataFolder &folder, TimeSource now, SeedSource newSeed)
    : m_now(std::move(now))
    , m_newSeed(std::move(newSeed))
    , m_slot(folder, "network")
    , m_unfinished(m_slot.load<SavedRoom>())
{
    m_timer.setInterval(tickInterval);
    connect(&m_timer, &QTimer::timeout, this, &NetworkSession::tick);
}

bool NetworkSession::isGameUnderWay() const
{
    return m_guest && m_guest->stage() != Guest::Stage::Ended && m_guest->isGameUnderWay()
           && (m_guest->seat() || m_hosting);
}

/// A server keeps a player's seat and score between games too.
bool NetworkSession::hasPlaceToKeep() const
{
    return isGameUnderWay()
           || (m_guest && m_guest->stage() != Guest::Stage::Ended && m_guest->ticket().isOnServer()
               && m_guest->lobby() && (m_guest->self().place || m_guest->isOwner()));
}

QList<Address> NetworkSession::addresses() const
{
    if (!m_hosting)
        return {Invitation::of(m_guest->ticket()).address};
    return reachableAddresses(m_hosting->listener.serverAddress(),
                              m_hosting->listener.serverPort());
}

Invitation NetworkSession::invitation() const
{
    Invitation invitation = Invitation::of(m_guest->ticket());
    invitation.address = addresses().front();
    return invitation;
}

void NetworkSession::resume(const Address &address)
{
    close();
    SavedRoom saved = *m_unfinished;
    saved.ticket.address = address.host;
    saved.ticket.port = address.port;
    if (saved.hosted)
        listen(std::move(saved), {.isReturning = true});
    else
        dial(saved.ticket, {.isReturning = true});
}

void NetworkSession::forgetUnfinished()
{
    if (std::exchange(m_unfinished, {})) {
        m_slot.clear();
        emit changed();
    }
}

void NetworkSession::host(const Ticket &ticket, const Terms &terms)
{
    close();
    Ticket own = Invitation::of(ticket).ticketFor(ticket.name);
    if (own.code.isEmpty())
        own.code = newCode();
    listen({.ticket = own, .hosted = RoomState::found(terms, own.code, own.name, own.token)}, {});
}

void NetworkSession::foundOn(const Invitation &server, const QString &name, const Terms &terms)
{
    close();
    Ticket ticket = server.ticketFor(name);
    ticket.room = randomHex(roomNameBytes);
    ticket.code = randomHex(secretBytes);
    dial(std::move(ticket), {.founding = terms});
}

void NetworkSession::join(const Invitation &invitation, const QString &name)
{
    close();
    dial(invitation.ticketFor(name), {});
}

void NetworkSession::listen(SavedRoom saved, Guest::Arrival arrival)
{
    Ticket &ticket = saved.ticket;
    const QByteArray pem = saved.identity.isEmpty() ? Identity::makePem() : saved.identity;
    const std::optional<Identity> identity = Identity::fromPem(pem);
    auto hosting = identity ? std::make_unique<Hosting>(m_now, m_newSeed, *identity) : nullptr;
    const QHostAddress bound =
        ticket.address.isEmpty() ? QHostAddress::Any : QHostAddress(ticket.address);
    if (!hosting)
        m_listenFailure = {QAbstractSocket::SslInternalError};
    else if (!hosting->listener.listen(bound, ticket.port))
        m_listenFailure = {hosting->listener.serverError(), hosting->listener.errorString()};
    if (m_listenFailure) {
        emit changed();
        return;
    }
    ticket.port = hosting->listener.serverPort();
    ticket.fingerprint = identity->fingerprint();
    hosting->identity = pem;
    hosting->hub.open({}, *std::move(saved.hosted));
    m_hosting = std::move(hosting);
    enter(ticket, arrival, [this](const Ticket &) {
        auto [own, rooms] = LocalWire::makePair();
        m_hosting->hub.admit(std::move(rooms), {});
        return std::move(own);
    });
}

void NetworkSession::dial(Ticket ticket, Guest::Arrival arrival)
{
    arrival.checksHost = !ticket.isOnServer() && ticket.fingerprint.isEmpty();
    enter(std::move(ticket), arrival,
          [](const Ticket &to) { return std::make_unique<TlsWire>(to); });
}

void NetworkSession::enter(Ticket ticket, Guest::Arrival arrival, Guest::Dial dial)
{
    m_guest = std::make_unique<Guest>(std::move(ticket), arrival, std::move(dial), m_now);
    m_computers = {};
    connect(m_guest.get(), &Guest::changed, this, &NetworkSession::onGuestChanged);
    connect(m_guest.get(), &Guest::matchLoaded, this, &NetworkSession::matchLoaded);
    connect(m_guest.get(), &Guest::happened, this, &NetworkSession::happened);
    connect(m_guest.get(), &Guest::heard, this, &NetworkSession::heard);
    m_timer.start();
    emit changed();
}

void NetworkSession::submit(const MatchAction &action)
{
    if (m_guest)
        m_guest->submit(action);
}

void NetworkSession::save()
{
    if (!hasPlaceToKeep())
        return;
    const Lobby &lobby = *m_guest->lobby();
    QStringList opponents;
    for (const Member &member : lobby.members) {
        if (member.place && member.id != m_guest->self().id)
            opponents << member.name;
    }
    SavedRoom saved{m_guest->ticket(), lobby.terms.contest, opponents.join(", ")};
    if (m_hosting) {
        saved.hosted = m_hosting->hub.room({})->state();
        saved.identity = m_hosting->identity;
    }
    m_slot.save(std::move(saved));
}

void NetworkSession::close()
{
    m_listenFailure.reset();
    if (m_guest && !m_unfinished) {
        m_guest->leave();
        if (m_hosting) {
            Room &room = *m_hosting->hub.room({});
            room.dismiss(room.state().holderOf(m_guest->ticket().token), Reason::Left);
            m_hosting->hub.close();
        }
    }
    m_timer.stop();
    m_guest.reset();
    m_hosting.reset();
    emit changed();
}

void NetworkSession::tick()
{
    if (!m_guest)
        return;
    if (m_hosting)
        m_hosting->hub.tick();
    m_guest->tick();
    m_computers.play(*m_guest);
    emit ticked();
}

void NetworkSession::onGuestChanged()
{
    const std::optional<Lobby> &lobby = m_guest->lobby();
    if (m_guest->stage() == Guest::Stage::Ended)
        m_timer.stop();
    if (lobby) {
        m_unfinished.reset();
        hasPlaceToKeep() ? save() : m_slot.clear();
    }
    if (m_hosting && lobby && lobby->freePlace() && !m_guest->isGameUnderWay())
        m_hosting->beacon.emplace(m_hosting->listener.serverAddress(), m_guest->ticket(),
                                  lobby->terms.contest);
    else if (m_hosting)
        m_hosting->beacon.reset();
    emit changed();
}

} // namespace lian::net

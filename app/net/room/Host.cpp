#include "net/room/Host.h"

#include "core/Random.h"

namespace lian::net {
namespace {

/// After a reconnection a racing guest may have a whole board of pairs to send.
constexpr int guestBurst = 300;

} // namespace

Host::Caller::Caller(std::unique_ptr<Wire> wire, TimeSource now)
    : connection(std::move(wire), std::move(now), guestBurst)
{
}

Host::Host(SavedRoom saved, TimeSource now)
    : Peer(std::move(saved), Stage::Waiting, std::move(now))
{
    if (m_saved.token.isEmpty())
        return;
    m_match = m_saved.round.start();
    std::erase_if(m_saved.events,
                  [this](const Event &event) { return !event.applyTo(*m_match, m_saved.round); });
    m_clock.setElapsed(m_heardAt = m_saved.clock);
    setStage(Stage::Reconnecting);
}

void Host::admit(std::unique_ptr<Wire> wire)
{
    m_callers.remove_if([](const Caller &caller) { return !caller.connection.isOpen(); });
    if (stage() == Stage::Ended)
        return;
    // The oldest stranger makes room, so that a crowd of them cannot keep the guest out.
    if (std::ssize(m_callers) > maxStrangers) {
        const auto oldest =
            std::ranges::find_if(m_callers, [](const Caller &c) { return !c.hello; });
        if (oldest == m_callers.end())
            return;
        oldest->connection.close(Reason::Silent);
    }
    Caller &caller = m_callers.emplace_back(std::move(wire), m_now);
    connect(&caller.connection, &Connection::received, this,
            [this, &caller](const Message &message) { onMessage(caller, message); });
    connect(&caller.connection, &Connection::ended, this,
            [this, &caller](Bye bye) { onEnded(caller, bye); });
}

void Host::submit(const MatchAction &action)
{
    if (!isLive())
        return;
    const int seen = m_match->actionCount();
    checkClock();
    const bool isLate = std::holds_alternative<link::Pair>(action)
                        && m_match->isOverdue(seatOf(Role::Host), clock());
    if (!isLate && !m_match->isOvertaken(action, seen))
        commit(Role::Host, action);
}

void Host::leave()
{
    if (m_match)
        commit(Role::Host, GiveUp{});
    m_guest = nullptr;
    closeAll(Reason::Left);
    setStage(Stage::Ended);
}

void Host::claimWin()
{
    if (!canClaimWin())
        return;
    // The room stays open, so that a guest who does come back is told the result.
    m_farewell = Bye{Reason::Abandoned};
    commit(Role::Guest, GiveUp{});
}

void Host::tick()
{
    holdClock();
    for (Caller &caller : m_callers) {
        if (!caller.hello && caller.connection.age() >= Connection::patience)
            caller.connection.close(Reason::Silent);
        caller.connection.tick({m_clock.elapsed()});
    }
    m_callers.remove_if([](const Caller &caller) { return !caller.connection.isOpen(); });
    if (stage() == Stage::Playing)
        checkClock();
    checkAbsence();
}

void Host::onMessage(Caller &caller, const Message &message)
{
    const bool isGuest = &caller == m_guest;
    if (isGuest) {
        holdClock();
        m_saved.clock = m_heardAt = m_clock.elapsed();
    }
    if (const auto *hello = std::get_if<Hello>(&message); hello && !caller.hello)
        onHello(caller, *hello);
    else if (std::holds_alternative<Accept>(message) && caller.hello && !isGuest)
        seat(caller);
    else if (const auto *request = std::get_if<Request>(&message); request && isGuest)
        onRequest(*request);
    else if (!std::holds_alternative<Ping>(message))
        caller.connection.close(Reason::Illegal);
}

void Host::onHello(Caller &caller, const Hello &hello)
{
    if (hello.version != protocolVersion) {
        caller.connection.close(Reason::OtherVersion);
    } else if (hello.token == m_saved.token) {
        caller.hello = hello;
        seat(caller);
    } else if (m_match) {
        caller.connection.close(Reason::Full);
    } else if (m_guesses.isSpent(m_now())) {
        // Before the code is looked at, or a guesser would still learn from each try.
        caller.connection.close(Reason::TooManyGuesses);
    } else if (hello.code.compare(m_saved.code, Qt::CaseInsensitive) != 0) {
        m_guesses.spend(m_now());
        caller.connection.close(Reason::WrongCode);
    } else {
        caller.hello = hello;
        caller.connection.send(Offer{m_saved.name, m_saved.round.terms});
    }
}

void Host::onRequest(const Request &request)
{
    checkClock();
    const auto theirs = std::pair(request.round, request.seen);
    const auto ours = std::pair(m_saved.round.number, m_match->actionCount());
    if (theirs > ours || std::holds_alternative<TimeUp>(request.action)) {
        m_guest->connection.close(Reason::Illegal);
        return;
    }
    if (request.round != m_saved.round.number || m_match->isOvertaken(request.action, request.seen))
        return;
    // An illegal request is the guest's fault only if the guest had seen every event.
    if (!commit(Role::Guest, request.action) && theirs == ours)
        m_guest->connection.close(Reason::Illegal);
}

void Host::onEnded(const Caller &caller, Bye bye)
{
    if (&caller != m_guest)
        return;
    m_guest = nullptr;
    m_farewell = bye;
    m_clock.setElapsed(m_heardAt = m_saved.clock);
    if (bye.reason == Reason::Left) {
        commit(Role::Guest, GiveUp{});
        closeAll(Reason::Left);
    }
    setStage(bye.reason == Reason::Left ? Stage::Ended : Stage::Reconnecting);
}

void Host::seat(Caller &caller)
{
    // A connection that the guest has given up on may not have died at this end yet.
    if (Caller *old = std::exchange(m_guest, &caller))
        old->connection.close(Reason::Silent);
    m_saved.token = caller.hello->token;
    m_saved.opponent = caller.hello->name;
    m_farewell.reset();
    if (!m_match) {
        closeAll(Reason::Full, &caller);
        m_match = m_saved.round.start();
        emit matchLoaded();
    }
    sendRound();
    setStage(Stage::Playing);
}

void Host::sendRound()
{
    m_guest->connection.send(Begin{m_saved.name, m_saved.round, m_match->actionCount()});
    for (const Event &event : m_saved.events)
        m_guest->connection.send(event);
    m_guest->connection.send(Ping{m_clock.elapsed()});
}

void Host::holdClock()
{
    m_clock.setElapsed(std::min(m_clock.elapsed(), m_heardAt + clockLead));
}

/// A guest's time is up only once the guest has been heard from after the deadline.
void Host::checkClock()
{
    holdClock();
    const bool mayGuestPlay = m_match->mayPlay(seatOf(Role::Guest));
    for (const Role role : {Role::Host, Role::Guest}) {
        if (m_match->isOverdue(seatOf(role), mayGuestPlay ? m_heardAt : m_clock.elapsed())) {
            commit(role, TimeUp{});
            return;
        }
    }
}

bool Host::commit(Role by, const MatchAction &action)
{
    holdClock();
    const Event event{by, action, m_clock.elapsed()};
    const std::optional<Effects> effects = event.applyTo(*m_match, m_saved.round);
    if (!effects)
        return false;
    m_saved.events.push_back(event);
    m_saved.clock = event.at;
    if (m_guest)
        m_guest->connection.send(event);
    emit happened(*effects);

    if (m_match->isRematchAgreed()) {
        m_saved.round = {m_saved.round.terms, m_saved.round.number + 1,
                         Random(m_saved.round.seed).next()};
        m_saved.events.clear();
        m_saved.clock = {};
        m_clock.setElapsed(m_heardAt = {});
        m_match = m_saved.round.start();
        if (m_guest)
            sendRound();
        emit matchLoaded();
    }
    emit changed();
    return true;
}

void Host::closeAll(Reason reason, const Caller *spared)
{
    for (Caller &caller : m_callers) {
        if (&caller != spared)
            caller.connection.close(reason);
    }
}

} // namespace lian::net

#include "net/Host.h"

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

Host::Host(SavedMatch match, TimeSource now)
    : Peer(std::move(match), Stage::Waiting, std::move(now))
{
    if (m_match.token.isEmpty())
        return;
    m_table.emplace(m_match.round);
    std::erase_if(m_match.events, [this](const Event &event) { return !m_table->apply(event); });
    m_clock.setElapsed(m_heardAt = m_match.clock);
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

void Host::submit(const Deed &deed)
{
    if (!isLive())
        return;
    const int seen = m_table->eventCount();
    checkClock();
    const bool isLate = std::holds_alternative<LinkPair>(deed) && m_table->overdue(clock());
    if (!isLate && !m_table->isOvertaken(deed, seen))
        record(Side::Host, deed);
}

void Host::leave()
{
    if (m_table)
        record(Side::Host, GiveUp{});
    m_guest = nullptr;
    closeAll(Reason::Left);
    setStage(Stage::Ended);
}

void Host::claimWin()
{
    if (!canClaimWin())
        return;
    // The match stays open, so that a guest who does come back is told the result.
    m_farewell = Bye{Reason::Abandoned};
    record(Side::Guest, GiveUp{});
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
        m_match.clock = m_heardAt = m_clock.elapsed();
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
    } else if (hello.token == m_match.token) {
        caller.hello = hello;
        seat(caller);
    } else if (m_table) {
        caller.connection.close(Reason::Full);
    } else if (m_guesses.isSpent(m_now())) {
        // Before the code is looked at, or a guesser would still learn from each try.
        caller.connection.close(Reason::TooManyGuesses);
    } else if (hello.code.compare(m_match.code, Qt::CaseInsensitive) != 0) {
        m_guesses.spend(m_now());
        caller.connection.close(Reason::WrongCode);
    } else {
        caller.hello = hello;
        caller.connection.send(Offer{m_match.name, m_match.round.terms});
    }
}

void Host::onRequest(const Request &request)
{
    checkClock();
    const Table &table = *m_table;
    const auto theirs = std::pair(request.round, request.seen);
    const auto ours = std::pair(table.round().number, table.eventCount());
    if (theirs > ours || std::holds_alternative<TimeUp>(request.deed)) {
        m_guest->connection.close(Reason::Illegal);
        return;
    }
    if (request.round != table.round().number || table.isOvertaken(request.deed, request.seen))
        return;
    // A deed that crossed one of ours may have been honest. One that saw everything cannot be.
    if (!record(Side::Guest, request.deed) && theirs == ours)
        m_guest->connection.close(Reason::Illegal);
}

void Host::onEnded(const Caller &caller, Bye bye)
{
    if (&caller != m_guest)
        return;
    m_guest = nullptr;
    m_farewell = bye;
    m_clock.setElapsed(m_heardAt = m_match.clock);
    if (bye.reason == Reason::Left) {
        record(Side::Guest, GiveUp{});
        closeAll(Reason::Left);
    }
    setStage(bye.reason == Reason::Left ? Stage::Ended : Stage::Reconnecting);
}

void Host::seat(Caller &caller)
{
    // A connection that the guest has given up on may not have died at this end yet.
    if (Caller *old = std::exchange(m_guest, &caller))
        old->connection.close(Reason::Silent);
    m_match.token = caller.hello->token;
    m_match.opponent = caller.hello->name;
    m_farewell.reset();
    if (!m_table) {
        closeAll(Reason::Full, &caller);
        m_table.emplace(m_match.round);
        emit tableLoaded();
    }
    sendRound();
    setStage(Stage::Playing);
}

void Host::sendRound()
{
    m_guest->connection.send(Begin{m_match.name, m_match.round, m_table->eventCount()});
    for (const Event &event : m_match.events)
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
    const std::optional<Side> late = m_table->overdue(m_clock.elapsed());
    if (late && (m_table->overdue(m_heardAt) || !m_table->isClockRunningFor(Side::Guest)))
        record(*late, TimeUp{});
}

bool Host::record(Side by, const Deed &deed)
{
    holdClock();
    const Event event{by, deed, m_clock.elapsed()};
    if (!m_table->apply(event))
        return false;
    m_match.events.push_back(event);
    m_match.clock = event.at;
    if (m_guest)
        m_guest->connection.send(event);
    if (std::holds_alternative<LinkPair>(deed))
        emit linked(by);
    emit happened(event);

    if (m_table->isRematchAgreed()) {
        m_match.round = {m_match.round.terms, m_match.round.number + 1,
                         Random(m_match.round.seed).next()};
        m_match.events.clear();
        m_match.clock = {};
        m_clock.setElapsed(m_heardAt = {});
        m_table.emplace(m_match.round);
        if (m_guest)
            sendRound();
        emit tableLoaded();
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

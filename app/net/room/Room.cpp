#include "net/room/Room.h"

namespace lian::net {

Room::Room(RoomState state, TimeSource now, SeedSource newSeed)
    : m_state(std::move(state))
    , m_now(std::move(now))
    , m_newSeed(std::move(newSeed))
{
    for (const Member &member : m_state.lobby.members)
        m_presences[member.id].since = m_now();
    if (m_state.round)
        m_referee.emplace(*m_state.round, m_state.events, m_state.clock, m_now);
    score();
}

bool Room::isAnybodyPresent() const
{
    return std::ranges::any_of(
        m_presences, [](const auto &entry) { return entry.second.connection != nullptr; });
}

bool Room::admit(Connection &connection, const Hello &hello)
{
    MemberId id = m_state.holderOf(hello.token);
    if (id == MemberId::None) {
        if (!makeRoom())
            return false;
        const auto place = isGameUnderWay() ? std::nullopt : m_state.lobby.freePlace();
        Member &member = m_state.add(hello.name, hello.token);
        member.place = place;
        id = member.id;
    }
    // A connection that the member has given up on may not have died at this end yet.
    detach(id, Reason::Silent);
    attach(id, connection);
    if (m_state.round) {
        QByteArray lines = encode(*m_state.round);
        for (const Event &event : m_state.events)
            lines += encode(event);
        connection.sendEncoded(lines);
    }
    update();
    return true;
}

/// A spectator who is away gives way to a newcomer.
bool Room::makeRoom()
{
    const std::vector<Member> &members = m_state.lobby.members;
    if (std::ssize(members) < Lobby::maxMembers)
        return true;
    const auto spare = std::ranges::find_if(members, [this](const Member &member) {
        return !member.place && !m_presences[member.id].connection
               && member.id != m_state.lobby.owner;
    });
    if (spare == members.end())
        return false;
    forget(spare->id);
    return true;
}

void Room::attach(MemberId id, Connection &connection)
{
    m_presences[id].connection = &connection;
    m_presences[id].since = m_now();
    m_presences[id].order = ++m_comingsAndGoings;
    if (m_referee)
        m_referee->hear(id);
    connect(&connection, &Connection::received, this,
            [this, id, &connection](const Message &message) {
                if (!onMessage(id, message))
                    connection.close(Reason::Illegal);
            });
    connect(&connection, &Connection::ended, this,
            [this, id](Bye bye) { onEnded(id, bye.reason); });
}

void Room::detach(MemberId id, Reason reason)
{
    Presence &presence = m_presences[id];
    Connection *connection = std::exchange(presence.connection, nullptr);
    if (!connection)
        return;
    presence.since = m_now();
    presence.order = ++m_comingsAndGoings;
    connection->disconnect(this);
    connection->close(reason);
    if (m_referee)
        m_referee->lose(id);
}

void Room::forget(MemberId id)
{
    std::erase_if(m_state.lobby.members, [id](const Member &member) { return member.id == id; });
    m_state.tokens.erase(id);
    m_presences.erase(id);
}

void Room::onEnded(MemberId id, Reason reason)
{
    if (reason == Reason::Left) {
        dismiss(id, reason);
        return;
    }
    detach(id, reason);
    publishLobby();
}

void Room::dismiss(MemberId id, Reason reason)
{
    if (!m_presences.contains(id))
        return;
    const std::optional<Seat> seat = isGameUnderWay() ? seatOf(id) : std::nullopt;
    if (seat && !m_state.round->terms.isBattle()
        && attendanceOf(m_state.round->playerIn(opposite(*seat)).member) == Attendance::Excused) {
        m_referee.reset();
        m_state.round.reset();
        m_state.events.clear();
    } else if (seat) {
        giveUp(*seat);
    }
    detach(id, reason);
    forget(id);
    Lobby &lobby = m_state.lobby;
    if (id == lobby.owner)
        lobby.owner = lobby.members.empty() ? MemberId::None : lobby.members.front().id;
    update();
}

void Room::tick()
{
    const Ping reading = ping();
    for (auto &[id, presence] : m_presences) {
        if (presence.connection)
            presence.connection->tick(reading);
    }
    checkClock();
    checkAbsences();
}

bool Room::onMessage(MemberId id, const Message &message)
{
    if (m_referee) {
        m_referee->hear(id);
        m_state.clock = std::max(m_referee->clock(), {});
    }
    if (const auto *request = std::get_if<Request>(&message))
        return onRequest(id, *request);
    if (std::holds_alternative<Ping>(message))
        return true;
    return !m_presences[id].chatter.take(m_now()) || onChatter(id, message);
}

/// What may have crossed a change of the lobby is dropped without blame.
bool Room::onChatter(MemberId id, const Message &message)
{
    Member &member = m_state.member(id);
    const bool isOwner = id == m_state.lobby.owner;
    if (const auto *remark = std::get_if<Remark>(&message)) {
        broadcast(Remark{remark->words, member.name});
    } else if (const auto *order = std::get_if<Remove>(&message)) {
        if (isOwner && order->member != id)
            remove(*order);
    } else if (const auto *wish = std::get_if<Sit>(&message)) {
        sit(member, wish->place);
    } else if (const auto *offer = std::get_if<SetTerms>(&message)) {
        if (isOwner && !isGameUnderWay())
            setTerms(offer->terms);
    } else if (const auto *ready = std::get_if<Ready>(&message)) {
        if (member.place && !isGameUnderWay() && ready->terms == m_state.lobby.terms) {
            member.isReady = ready->isReady;
            update();
        }
    } else {
        return false;
    }
    return true;
}

bool Room::onRequest(MemberId id, const Request &request)
{
    if (!m_referee || request.round < m_state.round->number)
        return request.round < m_state.roundsEver;
    const Round &round = *m_state.round;
    checkClock();
    const Match &match = m_referee->match();
    if (request.round > round.number || request.seen > match.actionCount()
        || indexOf(request.seat) >= round.terms.seats()
        || std::holds_alternative<TimeUp>(request.action))
        return false;
    if (round.isComputer(request.seat) && id != m_state.lobby.owner)
        return false;
    if (!round.isComputer(request.seat) && request.seat != seatOf(id))
        return false;
    if (match.isOvertaken(request.seat, request.action, request.seen))
        return true;
    // A refusal is the member's fault only if they had seen every event, and time had no part in
    // it.
    const bool isInformed = request.seen == match.actionCount() && !match.battle()
                            && !match.isOverdue(request.seat, m_referee->clock());
    return commit(request.seat, request.action) || !isInformed;
}

void Room::sit(Member &member, std::optional<int> place)
{
    const Lobby &lobby = m_state.lobby;
    if (isGameUnderWay() || (place && (*place >= lobby.terms.seats() || lobby.at(*place))))
        return;
    member.place = place;
    member.isReady = false;
    update();
}

void Room::setTerms(const Terms &terms)
{
    Lobby &lobby = m_state.lobby;
    lobby.terms = terms;
    for (Member &member : lobby.members) {
        if (member.place >= terms.seats())
            member.place = lobby.freePlace();
        member.isReady = member.id == lobby.owner && member.place && !terms.isBattle();
    }
    update();
}

/// Not from a game that is on, which the owner could otherwise win so.
void Room::remove(const Remove &order)
{
    if (!m_presences.contains(order.member) || (isGameUnderWay() && seatOf(order.member))
        || order.code.size() < m_state.lobby.code.size())
        return;
    m_state.lobby.code = order.code;
    dismiss(order.member, Reason::Removed);
}

std::optional<Seat> Room::seatOf(MemberId id) const
{
    return m_state.round ? m_state.round->seatOf(id) : std::nullopt;
}

Attendance Room::attendanceOf(MemberId id) const
{
    const auto own = m_presences.find(id);
    if (own == m_presences.end())
        return Attendance::Excused;
    if (own->second.connection)
        return Attendance::Present;
    const bool hasWitness = std::ranges::any_of(m_presences, [&](const auto &other) {
        return other.second.connection && other.second.order < own->second.order
               && seatOf(other.first);
    });
    return hasWitness ? Attendance::Away : Attendance::Excused;
}

void Room::checkAbsences()
{
    Lobby &lobby = m_state.lobby;
    const auto heir = std::ranges::find_if(lobby.members, [this](const Member &member) {
        return m_presences[member.id].connection != nullptr;
    });
    if (heir == lobby.members.end())
        return;
    for (Member &member : lobby.members) {
        const Presence &presence = m_presences[member.id];
        if (presence.connection || m_now() - presence.since < longestAbsence)
            continue;
        if (isGameUnderWay()) {
            if (seatOf(member.id) && attendanceOf(member.id) == Attendance::Away)
                giveUp(*seatOf(member.id));
        } else if (member.place || member.id == lobby.owner) {
            member.place.reset();
            member.isReady = false;
            if (member.id == lobby.owner)
                lobby.owner = heir->id;
            update();
        }
    }
}

void Room::checkClock()
{
    if (const auto seat = isGameUnderWay() ? m_referee->overdueSeat() : std::nullopt)
        commit(*seat, TimeUp{});
}

void Room::giveUp(Seat seat)
{
    checkClock();
    commit(seat, GiveUp{});
}

bool Room::commit(Seat seat, const MatchAction &action)
{
    const std::optional<Event> event = m_referee->apply(seat, action);
    if (!event)
        return false;
    m_state.events.push_back(*event);
    m_state.clock = event->at;
    emit eventAdded();
    broadcast(*event);
    if (!isGameUnderWay()) {
        score();
        update();
    }
    return true;
}

void Room::score()
{
    if (!m_referee || isGameUnderWay() || std::exchange(m_state.isScored, true))
        return;
    for (Member &member : m_state.lobby.members) {
        if (const auto seat = seatOf(member.id); seat && m_referee->match().isWonBy(*seat))
            ++member.wins;
    }
}

/// A battle's empty places go to computers, and so it needs the owner, whose program plays them.
bool Room::isEverybodyReady() const
{
    const Lobby &lobby = m_state.lobby;
    bool isAnySeated = false;
    for (const Member &member : lobby.members) {
        if (member.place && !(member.isReady && m_presences.at(member.id).connection))
            return false;
        isAnySeated = isAnySeated || member.place;
    }
    return !lobby.freePlace()
           || (lobby.terms.isBattle() && isAnySeated && m_presences.at(lobby.owner).connection);
}

void Room::beginRound()
{
    Terms &terms = m_state.lobby.terms;
    Round round{terms, m_state.roundsEver++, m_newSeed(),
                std::vector<Round::Player>(terms.seats())};
    for (Member &member : m_state.lobby.members) {
        member.isReady = false;
        if (member.place)
            round.players[indexOf(terms.seatOf(*member.place))] = {member.id, member.name};
    }
    terms.first = terms.first == Role::Host ? Role::Guest : Role::Host;
    m_state.round = round;
    m_state.events.clear();
    m_state.clock = {};
    m_state.isScored = false;
    m_referee.emplace(std::move(round), m_state.events, m_state.clock, m_now);
    for (const auto &[id, presence] : m_presences) {
        if (presence.connection)
            m_referee->hear(id);
    }
}

void Room::update()
{
    const bool begins = !isGameUnderWay() && isEverybodyReady();
    if (begins)
        beginRound();
    emit changed();
    if (begins)
        broadcast(*m_state.round);
    publishLobby();
}

void Room::publishLobby()
{
    LobbyNews news{.lobby = m_state.lobby, .hasRound = m_state.round.has_value()};
    for (Member &member : news.lobby.members)
        member.attendance = attendanceOf(member.id);
    const QByteArray reading = encode(ping());
    for (const auto &[id, presence] : m_presences) {
        news.you = id;
        if (presence.connection)
            presence.connection->sendEncoded(reading + encode(news));
    }
}

void Room::broadcast(const Message &message)
{
    const QByteArray line = encode(message);
    for (const auto &[id, presence] : m_presences) {
        if (presence.connection)
            presence.connection->sendEncoded(line);
    }
}

Ping Room::ping()
{
    return {m_referee ? m_referee->clock() : std::chrono::milliseconds()};
}

} // namespace lian::net

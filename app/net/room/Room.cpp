#include "net/room/Room.h"

namespace lian::net {

Room::Room(RoomState state, TimeSource now, SeedSource newSeed)
    : m_state(std::move(state))
    , m_now(std::move(now))
    , m_newSeed(std::move(newSeed))
    , m_roll(m_now)
{
    if (m_state.round)
        takeUpRound();
    score();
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
    connection.sendEncoded(encode(Welcome{id}) + m_transcript);
    update();
    return true;
}

bool Room::isAbsentSpectator(const Member &member) const
{
    return !member.place && !m_roll.isPresent(member.id) && member.id != m_state.lobby.owner;
}

bool Room::makeRoom()
{
    const std::vector<Member> &members = m_state.lobby.members;
    if (std::ssize(members) < Lobby::maxMembers)
        return true;
    const auto spare =
        std::ranges::find_if(members, std::bind_front(&Room::isAbsentSpectator, this));
    if (spare == members.end())
        return false;
    forget(spare->id);
    return true;
}

void Room::attach(MemberId id, Connection &connection)
{
    m_roll.arrive(id, connection);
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
    Connection *connection = m_roll.depart(id);
    if (!connection)
        return;
    connection->disconnect(this);
    connection->close(reason);
    if (m_referee)
        m_referee->lose(id);
}

void Room::forget(MemberId id)
{
    m_state.remove(id);
    m_roll.forget(id);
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
    const std::optional<Seat> seat = isGameUnderWay() ? seatOf(id) : std::nullopt;
    if (seat && !match().battle()
        && m_roll.attendanceOf(m_state.round->playerIn(opposite(*seat)).member)
               == Attendance::Excused) {
        m_referee.reset();
        m_state.round.reset();
        m_state.events.clear();
        m_transcript.clear();
    } else if (seat) {
        checkClock();
        commit(*seat, GiveUp{});
    }
    detach(id, reason);
    forget(id);
    update();
}

void Room::tick()
{
    m_roll.tick(ping());
    checkClock();
    isGameUnderWay() ? checkForfeits() : freeDesertedPlaces();
}

bool Room::onMessage(MemberId id, const Message &message)
{
    m_roll.hear(id);
    if (m_referee) {
        m_referee->hear(id);
        m_state.clock = std::max(m_referee->clock(), {});
    }
    if (const auto *request = std::get_if<Request>(&message))
        return onRequest(id, *request);
    if (std::holds_alternative<Ping>(message) || !m_roll.takesChatterFrom(id))
        return true;
    if (const auto *remark = std::get_if<Remark>(&message)) {
        m_roll.sendToAll(encode(Remark{remark->words, m_state.member(id).name}));
        return true;
    }
    return !m_lobbyWishes.take(m_now()) || onLobbyWish(m_state.member(id), message);
}

/// What may have crossed a change of the lobby is dropped without blame.
bool Room::onLobbyWish(Member &member, const Message &message)
{
    const bool isOwner = member.id == m_state.lobby.owner;
    const bool isBetweenGames = !isGameUnderWay();
    if (const auto *order = std::get_if<Remove>(&message)) {
        if (isOwner && order->member != member.id)
            remove(*order);
    } else if (const auto *wish = std::get_if<Sit>(&message)) {
        if (isBetweenGames && m_state.sit(member, wish->place))
            update();
    } else if (const auto *offer = std::get_if<SetTerms>(&message)) {
        if (isOwner && isBetweenGames) {
            m_state.setTerms(offer->terms);
            update();
        }
    } else if (const auto *ready = std::get_if<Ready>(&message)) {
        if (member.place && isBetweenGames && ready->terms == m_state.lobby.terms
            && std::exchange(member.isReady, ready->isReady) != ready->isReady)
            update();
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
    if (request.round > round.number || request.seen > match().actionCount()
        || indexOf(request.seat) >= round.terms.seats()
        || std::holds_alternative<TimeUp>(request.action))
        return false;
    if (!round.isComputer(request.seat) && request.seat != seatOf(id))
        return false;
    // Who plays the computers may have changed meanwhile.
    if ((round.isComputer(request.seat) && id != lobbyNow().computersPlayer())
        || match().isOvertaken(request.seat, request.action, request.seen))
        return true;
    // A refusal is the member's fault only if they had seen every event, and time had no part in
    // it.
    const bool isInformed = request.seen == match().actionCount() && !match().battle()
                            && !match().isOverdue(request.seat, m_referee->reading());
    return commit(request.seat, request.action) || !isInformed;
}

/// Not from a game that is on, which the owner could otherwise win so.
void Room::remove(const Remove &order)
{
    Lobby &lobby = m_state.lobby;
    if (!lobby.find(order.member) || (isGameUnderWay() && seatOf(order.member))
        || order.code.size() < lobby.code.size())
        return;
    lobby.code = order.code;
    // The owner cannot see these, and one may be the same person under another token.
    for (const Member &member : std::vector(lobby.members)) {
        if (isAbsentSpectator(member))
            forget(member.id);
    }
    dismiss(order.member, Reason::Removed);
}

std::optional<Seat> Room::seatOf(MemberId id) const
{
    return m_state.round ? m_state.round->seatOf(id) : std::nullopt;
}

Lobby Room::lobbyNow() const
{
    Lobby lobby = m_state.lobby;
    for (Member &member : lobby.members)
        member.attendance = m_roll.attendanceOf(member.id);
    return lobby;
}

void Room::checkForfeits()
{
    const Round &round = *m_state.round;
    const bool stopsAClock = match().gomoku() ? round.terms.clock.count() > 0 : !match().battle();
    for (int index = 0; index < round.terms.seats() && isGameUnderWay(); ++index) {
        const MemberId id = round.players[index].member;
        if ((m_roll.absence(id) >= longestAbsence && m_roll.attendanceOf(id) == Attendance::Away)
            || (stopsAClock && m_roll.timeKeptWaiting(id) >= longestWaitInAll))
            commit(seatAt(index), GiveUp{});
    }
}

void Room::freeDesertedPlaces()
{
    Lobby &lobby = m_state.lobby;
    const auto heir = std::ranges::find_if(
        lobby.members, [this](const Member &member) { return m_roll.isPresent(member.id); });
    if (heir == lobby.members.end())
        return;
    for (Member &member : lobby.members) {
        if (m_roll.absence(member.id) < longestAbsence || isAbsentSpectator(member)
            || isGameUnderWay())
            continue;
        m_state.sit(member, std::nullopt);
        if (member.id == lobby.owner)
            lobby.owner = heir->id;
        update();
    }
}

void Room::checkClock()
{
    if (const auto seat = isGameUnderWay() ? m_referee->overdueSeat() : std::nullopt)
        commit(*seat, TimeUp{});
}

bool Room::commit(Seat seat, const MatchAction &action)
{
    const std::optional<Event> event = m_referee->apply(seat, action);
    if (!event)
        return false;
    m_state.events.push_back(*event);
    m_state.clock = event->at;
    emit eventAdded();
    const QByteArray line = encode(*event);
    m_transcript += line;
    m_roll.sendToAll(line);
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
        if (const auto seat = seatOf(member.id); seat && match().isWonBy(*seat))
            ++member.wins;
    }
}

/// A battle's empty places go to computers.
bool Room::isEverybodyReady() const
{
    const Lobby &lobby = m_state.lobby;
    bool isAnySeated = false;
    for (const Member &member : lobby.members) {
        if (member.place && !(member.isReady && m_roll.isPresent(member.id)))
            return false;
        isAnySeated = isAnySeated || member.place;
    }
    return lobby.terms.isBattle() ? isAnySeated : !lobby.freePlace();
}

void Room::takeUpRound()
{
    m_referee.emplace(*m_state.round, m_state.events, m_state.clock, m_now);
    m_roll.beginRound(*m_state.round);
    for (const Member &member : m_state.lobby.members) {
        if (m_roll.isPresent(member.id))
            m_referee->hear(member.id);
    }
    m_transcript = encode(*m_state.round);
    for (const Event &event : m_state.events)
        m_transcript += encode(event);
}

void Room::update()
{
    const bool begins = !isGameUnderWay() && isEverybodyReady();
    if (begins) {
        m_state.beginRound(m_newSeed());
        takeUpRound();
    }
    emit changed();
    if (begins)
        m_roll.sendToAll(m_transcript);
    publishLobby();
}

void Room::publishLobby()
{
    m_roll.sendToAll(encode(ping()) + encode(LobbyNews{lobbyNow(), m_state.round.has_value()}));
}

Ping Room::ping()
{
    return {m_referee ? m_referee->clock() : std::chrono::milliseconds()};
}

} // namespace lian::net

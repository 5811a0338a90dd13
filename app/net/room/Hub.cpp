#include "net/room/Hub.h"

#include <QRegularExpression>

using namespace std::chrono_literals;

namespace lian::net {

Hub::Caller::Caller(std::unique_ptr<Wire> wire, TimeSource now, QString from)
    : connection(std::move(wire), std::move(now), Connection::fromMember)
    , origin(std::move(from))
{
}

Hub::Hub(HubLimits limits, TimeSource now, SeedSource newSeed)
    : m_limits(limits)
    , m_now(std::move(now))
    , m_newSeed(std::move(newSeed))
{
}

Room *Hub::room(const QString &name)
{
    const auto entry = m_rooms.find(name);
    return entry == m_rooms.end() ? nullptr : entry->second.room.get();
}

Room &Hub::open(const QString &name, RoomState state, std::chrono::milliseconds idleFor)
{
    Entry &entry = m_rooms[name];
    entry = {std::make_unique<Room>(std::move(state), m_now, m_newSeed), m_now() - idleFor};
    emit opened(name, *entry.room);
    return *entry.room;
}

Hub::Origin &Hub::record(const QString &origin)
{
    return m_origins.try_emplace(origin, Origin{{m_limits.callsPerOrigin, 100ms}}).first->second;
}

bool Hub::takesCallFrom(const QString &origin)
{
    return record(origin).calls.take(m_now());
}

void Hub::admit(std::unique_ptr<Wire> wire, const QString &origin)
{
    makeWayFor(origin);
    Caller &caller = m_callers.emplace_back(std::move(wire), m_now, origin);
    connect(&caller.connection, &Connection::received, this,
            [this, &caller](const Message &message) {
                if (std::holds_alternative<Ping>(message))
                    return;
                caller.connection.disconnect(this);
                const auto *hello = std::get_if<Hello>(&message);
                if (const auto refusal = hello ? greet(caller, *hello) : Reason::Illegal)
                    caller.connection.close(*refusal);
            });
}

void Hub::makeWayFor(const QString &origin)
{
    std::vector<Caller *> strangers;
    std::vector<Caller *> neighbours;
    for (Caller &caller : m_callers) {
        if (caller.isAdmitted || !caller.connection.isOpen())
            continue;
        strangers.push_back(&caller);
        if (caller.origin == origin)
            neighbours.push_back(&caller);
    }
    if (std::ssize(neighbours) >= m_limits.strangersPerOrigin)
        neighbours.front()->connection.close(Reason::Busy);
    else if (std::ssize(strangers) >= m_limits.strangers)
        strangers.front()->connection.close(Reason::Busy);
}

std::optional<Reason> Hub::greet(Caller &caller, const Hello &hello)
{
    if (hello.version != protocolVersion)
        return Reason::OtherVersion;
    if (isBusy(caller.origin))
        return Reason::Busy;
    if (hello.founding && !room(hello.room)) {
        if (const std::optional<Reason> refusal = found(hello, caller.origin))
            return refusal;
    }
    Room *wanted = room(hello.room);
    if (!wanted)
        return Reason::WrongCode;

    if (wanted->state().holderOf(hello.token) == MemberId::None) {
        // Before the code is looked at, or a guesser would still learn from each try. A long one
        // cannot be guessed, so there a neighbour's mistakes keep nobody out.
        const QString &code = wanted->state().lobby.code;
        RateLimiter &guesses = record(caller.origin).guesses;
        if (code.size() < longCodeLength && guesses.isSpent(m_now()))
            return Reason::TooManyGuesses;
        if (!isSameSecret(hello.code, code)) {
            guesses.take(m_now());
            return Reason::WrongCode;
        }
    }
    caller.isAdmitted = wanted->admit(caller.connection, hello);
    return caller.isAdmitted ? std::nullopt : std::optional(Reason::Full);
}

std::optional<Reason> Hub::found(const Hello &hello, const QString &origin)
{
    static const QRegularExpression wellNamed(QRegularExpression::anchoredPattern("[0-9a-f]{16}"));
    static_assert(roomNameBytes == 8);
    if (room({}))
        return Reason::NoServer;
    if (!wellNamed.match(hello.room).hasMatch() || hello.code.size() < longCodeLength)
        return Reason::Illegal;
    const auto own = std::ranges::count_if(
        m_rooms, [&origin](const auto &entry) { return entry.second.founder == origin; });
    if (std::ssize(m_rooms) >= m_limits.rooms || own >= m_limits.roomsPerOrigin)
        return Reason::Busy;
    open(hello.room, RoomState::found(*hello.founding, hello.code, hello.name, hello.token));
    m_rooms[hello.room].founder = origin;
    return std::nullopt;
}

bool Hub::isBusy(const QString &origin) const
{
    int all = 0;
    int own = 0;
    for (const Caller &caller : m_callers) {
        if (caller.isAdmitted && caller.connection.isOpen()) {
            ++all;
            own += caller.origin == origin ? 1 : 0;
        }
    }
    return all >= m_limits.members || own >= m_limits.membersPerOrigin;
}

void Hub::close()
{
    m_rooms.clear();
    for (Caller &caller : m_callers)
        caller.connection.close(Reason::Left);
}

void Hub::tick()
{
    for (auto entry = m_rooms.begin(); entry != m_rooms.end();) {
        entry->second.room->tick();
        if (hasExpired(entry->second))
            emit closed(m_rooms.extract(entry++).key());
        else
            ++entry;
    }
    m_callers.remove_if([](Caller &caller) {
        if (!caller.isAdmitted && caller.connection.age() >= Connection::patience)
            caller.connection.close(Reason::Silent);
        return !caller.connection.isOpen();
    });
    std::erase_if(m_origins, [now = m_now()](const auto &entry) {
        return entry.second.calls.isClear(now) && entry.second.guesses.isClear(now);
    });
}

bool Hub::hasExpired(Entry &entry) const
{
    const Room &room = *entry.room;
    if (room.isAnybodyPresent())
        entry.usedAt = m_now();
    return room.state().lobby.members.empty()
           || m_now() - entry.usedAt >= (room.isGameUnderWay() ? unfinishedLife : idleLife);
}

} // namespace lian::net

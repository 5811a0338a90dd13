#include "net/room/Roll.h"

namespace lian::net {

Roll::Roll(TimeSource now)
    : m_now(std::move(now))
    , m_startedAt(m_now())
{
}

bool Roll::isAnybodyPresent() const
{
    return std::ranges::any_of(m_entries,
                               [](const auto &each) { return each.second.connection != nullptr; });
}

bool Roll::hasWitness(const Entry &entry) const
{
    return std::ranges::any_of(m_entries, [&entry](const auto &other) {
        return other.second.connection && other.second.isPlayer && other.second.turn < entry.turn;
    });
}

Attendance Roll::attendanceOf(MemberId id) const
{
    if (isPresent(id))
        return Attendance::Present;
    return m_entries.contains(id) && hasWitness(m_entries.at(id)) ? Attendance::Away
                                                                  : Attendance::Excused;
}

Roll::Time Roll::absence(MemberId id) const
{
    if (isPresent(id))
        return {};
    return m_now()
           - (m_entries.contains(id) ? m_entries.at(id).leftAt.value_or(m_startedAt) : m_startedAt);
}

Roll::Time Roll::timeKeptWaiting(MemberId id) const
{
    return m_entries.contains(id) ? m_entries.at(id).keptWaiting : Time();
}

void Roll::beginRound(const Round &round)
{
    for (auto &[id, entry] : m_entries)
        entry.isPlayer = false;
    for (const Round::Player &player : round.players) {
        m_entries[player.member].isPlayer = true;
        m_entries[player.member].keptWaiting = {};
    }
}

void Roll::arrive(MemberId id, Connection &connection)
{
    Entry &entry = m_entries[id];
    if (hasWitness(entry))
        entry.keptWaiting += m_now() - entry.heardAt;
    entry.connection = &connection;
    entry.turn = ++m_turns;
    entry.heardAt = m_now();
    for (int count = 0; count < m_holds; ++count)
        connection.hold();
}

void Roll::hear(MemberId id)
{
    Entry &entry = m_entries[id];
    const Time now = m_now();
    entry.keptWaiting += std::max(now - std::exchange(entry.heardAt, now) - longestPause, Time());
}

Connection *Roll::depart(MemberId id)
{
    if (!isPresent(id))
        return nullptr;
    Entry &entry = m_entries[id];
    entry.turn = ++m_turns;
    entry.leftAt = m_now();
    return std::exchange(entry.connection, nullptr);
}

void Roll::forEachConnection(const std::function<void(Connection &)> &visit)
{
    for (const auto &[id, entry] : m_entries) {
        if (entry.connection)
            visit(*entry.connection);
    }
}

void Roll::sendToAll(const QByteArray &lines)
{
    forEachConnection([&lines](Connection &connection) { connection.sendEncoded(lines); });
}

void Roll::hold()
{
    ++m_holds;
    forEachConnection(&Connection::hold);
}

void Roll::release()
{
    --m_holds;
    forEachConnection(&Connection::release);
}

void Roll::tick(Ping ping)
{
    forEachConnection([ping](Connection &connection) { connection.tick(ping); });
}

} // namespace lian::net

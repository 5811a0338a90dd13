#pragma once

#include "net/protocol/Connection.h"

#include <map>

namespace lian::net {

/// Which of a room's members are connected, and how long the others have kept a game waiting.
/// Somebody whom it has not yet seen has been away from the start.
class Roll
{
public:
    using Time = std::chrono::milliseconds;

    /// A longer gap between a member's messages means that they, or the network, have stalled.
    static constexpr Time longestPause = Connection::pingInterval + 3 * tickInterval;

    explicit Roll(TimeSource now);

    bool isPresent(MemberId id) const
    {
        return m_entries.contains(id) && m_entries.at(id).connection;
    }
    bool isAnybodyPresent() const;
    Attendance attendanceOf(MemberId id) const;
    /// Zero for somebody who is present.
    Time absence(MemberId id) const;
    /// All their absences and stalls in this round, while a rival was there.
    Time timeKeptWaiting(MemberId id) const;

    /// Its players are those whose presence makes another's absence count.
    void beginRound(const Round &round);
    /// Precondition: they are not present.
    void arrive(MemberId id, Connection &connection);
    void hear(MemberId id);
    /// Their connection, or null if they had none.
    Connection *depart(MemberId id);
    void forget(MemberId id) { m_entries.erase(id); }
    /// The limit on all that a member sends but requests and pings.
    [[nodiscard]] bool takesChatterFrom(MemberId id) { return m_entries[id].chatter.take(m_now()); }

    void sendToAll(const QByteArray &lines);
    /// As for each connection, those of later arrivals included.
    void hold();
    void release();
    void tick(Ping ping);

private:
    struct Entry
    {
        Connection *connection = nullptr;
        bool isPlayer = false;
        std::int64_t turn = 0; ///< Of their last coming or going, among everybody's.
        std::optional<Time> leftAt;
        Time heardAt{};
        Time keptWaiting{};
        RateLimiter chatter{20, std::chrono::milliseconds(500)};
    };

    /// A player has been there since before that member last came or went.
    bool hasWitness(const Entry &entry) const;
    void forEachConnection(const std::function<void(Connection &)> &visit);

    TimeSource m_now;
    Time m_startedAt;
    std::map<MemberId, Entry> m_entries;
    std::int64_t m_turns = 0;
    int m_holds = 0;
};

} // namespace lian::net

#include "net/room/Referee.h"

namespace lian::net {

Referee::Referee(Round round, const std::vector<Event> &events, Time clock, TimeSource now)
    : m_round(std::move(round))
    , m_match(m_round.start())
    , m_now(std::move(now))
    , m_clock(m_match.battle() && events.empty() && clock == Time() ? Time(-countIn) : clock)
    , m_readAt(m_now())
{
    for (const Event &event : events)
        std::ignore = event.applyTo(m_match);
}

std::optional<Referee::Time> Referee::witnessed() const
{
    if (m_match.battle()) {
        std::optional<Time> latest;
        for (const auto &[member, heardAt] : m_heardAt)
            latest = std::max(latest.value_or(heardAt), heardAt);
        return latest;
    }
    Time earliest = Time::max();
    for (const Round::Player &player : m_round.players) {
        if (!m_heardAt.contains(player.member))
            return std::nullopt;
        earliest = std::min(earliest, m_heardAt.at(player.member));
    }
    return earliest;
}

Referee::Time Referee::clock()
{
    const Time now = m_now();
    const Time passed = now - std::exchange(m_readAt, now);
    if (const std::optional<Time> until = witnessed())
        m_clock = std::max(m_clock, std::min(m_clock + passed, *until + clockLead));
    return m_clock;
}

void Referee::hear(MemberId member)
{
    const Time reading = clock();
    m_heardAt[member] = reading;
}

void Referee::lose(MemberId member)
{
    if (!m_heardAt.contains(member))
        return;
    clock();
    if (!m_match.battle() && m_round.seatOf(member) && witnessed()) {
        m_clock = m_match.clockAt(m_heardAt.at(member));
        for (auto &[other, heardAt] : m_heardAt)
            heardAt = std::min(heardAt, m_clock);
    }
    m_heardAt.erase(member);
}

std::optional<Seat> Referee::overdueSeat()
{
    Time reading = clock();
    if (!witnessed())
        return std::nullopt;
    for (const Seat seat : allValues<Seat>()) {
        if (!m_match.battle() && m_match.mayPlay(seat))
            reading = std::min(reading, m_heardAt.at(m_round.playerIn(seat).member));
    }
    for (const Seat seat : allValues<Seat>()) {
        if (m_match.isOverdue(seat, reading))
            return seat;
    }
    return std::nullopt;
}

std::optional<Event> Referee::apply(Seat seat, const MatchAction &action)
{
    // During the count a player can only leave.
    const Event event{seat, action,
                      std::holds_alternative<GiveUp>(action) ? std::max(m_clock, Time()) : m_clock};
    const bool isLate =
        std::holds_alternative<link::Pair>(action) && m_match.isOverdue(seat, event.at);
    return !isLate && event.applyTo(m_match) ? std::optional(event) : std::nullopt;
}

} // namespace lian::net

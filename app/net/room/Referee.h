#pragma once

#include "net/room/Roll.h"

#include <map>

namespace lian::net {

/// A round's match and its clock. It charges nobody for time in which they could not move.
class Referee
{
public:
    using Time = std::chrono::milliseconds;

    /// The clock runs only this far past the last message of somebody whom it waits for.
    static constexpr Time clockLead = Roll::longestPause;
    static constexpr std::chrono::seconds countIn{3}; ///< Of a battle.

    /// Precondition: the events are legal.
    Referee(Round round, const std::vector<Event> &events, Time clock, TimeSource now);

    const Match &match() const { return m_match; }
    /// In a game for two it runs while both players are there, and in a battle while any member is.
    Time clock();
    /// As it was last read.
    Time reading() const { return m_clock; }

    /// The member is there, and has just been heard from.
    void hear(MemberId member);
    /// If that stops the clock, it goes back to their last message.
    void lose(MemberId member);

    /// The seat for which TimeUp is due. In a game for two, that is only once the players who could
    /// have moved have been heard from after the deadline.
    std::optional<Seat> overdueSeat();
    /// At the reading that overdueSeat() has just taken. Empty if the rules refuse it.
    std::optional<Event> apply(Seat seat, const MatchAction &action);

private:
    /// The reading up to which those whom the clock waits for were there. Empty if they are not.
    std::optional<Time> witnessed() const;

    Round m_round;
    Match m_match;
    TimeSource m_now;
    Time m_clock;
    Time m_readAt;
    std::map<MemberId, Time> m_heardAt; ///< Of those who are there, by the round's clock.
};

} // namespace lian::net

#pragma once

#include "net/protocol/Round.h"

#include <deque>

namespace lian::net {

/// In a race or a battle, a player's own actions that the room has yet to confirm. They are played
/// on a copy of the match, so that they show at once whatever the delay.
class Lookahead
{
public:
    /// Whether nothing that a rival does can get in its way, short of an attack or the end.
    static bool suits(const Terms &terms, const MatchAction &action);
    /// What such an action shows at once, and what only once it is confirmed.
    static Effects early(Effects effects);
    static Effects late(Effects effects);

    /// Null while nothing is unconfirmed.
    const Match *match() const { return m_ahead ? &*m_ahead : nullptr; }
    std::vector<MatchAction> actions() const;

    /// Precondition: the action is legal in match(), or else in `confirmed`.
    void add(const Match &confirmed, Seat seat, const MatchAction &action, Match::Time at);
    /// Whether the event is one of them, which is then forgotten. Call rebase() next.
    bool confirm(const Event &event);
    /// Plays them on the match as it is now, and forgets those that no longer fit it.
    void rebase(const Match &confirmed);
    void clear() { *this = {}; }

private:
    struct Pending
    {
        Event event;
        int pairsBefore = 0; ///< Under a shift, the same two cells may be a pair again.
    };

    std::deque<Pending> m_pending;
    std::optional<Match> m_ahead;
};

/// The reading at which to try an action on a copy of the match. What falls due in a battle is for
/// the room to announce, so this stops short of it.
Match::Time trialTime(const Match &match, Match::Time now);

} // namespace lian::net

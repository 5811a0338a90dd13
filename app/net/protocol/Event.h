#pragma once

#include "net/protocol/Terms.h"

namespace lian::net {

/// An action to which the host has given its place in the game.
struct Event
{
    Role by = Role::Host;
    MatchAction action;
    std::chrono::milliseconds at{}; ///< By the host's clock, which stands still while disconnected.

    /// As Match::apply(), for the match of that round.
    [[nodiscard]] std::optional<Effects> applyTo(Match &match, const Round &round) const
    {
        return match.apply(round.seatOf(by), action, at);
    }
};

} // namespace lian::net

#pragma once

#include "link/Setup.h"
#include "match/Match.h"

namespace lian::net {

/// Which end of a connection a participant is at. It says nothing of their seat.
enum class Role { Host, Guest };

constexpr auto namesOf(Role)
{
    return std::array{"host", "guest"};
}

constexpr Role opposite(Role role)
{
    return role == Role::Host ? Role::Guest : Role::Host;
}

enum class Contest { Gomoku, LinkRace, LinkTurns };

constexpr auto namesOf(Contest)
{
    return std::array{"gomoku", "link-race", "link-turns"};
}

/// What the host offers to play, and the guest sees before accepting.
struct Terms
{
    Contest contest = Contest::Gomoku;
    Role first = Role::Host; ///< In the first round. Each rematch changes it.

    gomoku::Rules rules;
    std::chrono::minutes clock{0};
    std::chrono::seconds increment{0};
    TakeBackLimit takeBacks = TakeBackLimit::Any;

    link::Preset preset = link::Preset::Easy;
    link::Shift shift = link::Shift::None;
    link::Edge edge = link::Edge::Open;

    friend bool operator==(const Terms &, const Terms &) = default;
};

/// One game under some terms.
struct Round
{
    Terms terms;
    int number = 0;
    std::uint64_t seed = 0; ///< Of the deal, in Link.

    Seat seatOf(Role role) const;
    Match start() const;

    friend bool operator==(const Round &, const Round &) = default;
};

} // namespace lian::net

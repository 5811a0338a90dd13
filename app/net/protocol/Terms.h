#pragma once

#include "core/Names.h"
#include "link/Setup.h"
#include "match/GomokuMatch.h"
#include "match/Rivals.h"

namespace lian::net {

/// Of the two places in a room for two. Its founder takes the host's.
enum class Role { Host, Guest };

constexpr auto namesOf(Role)
{
    return std::array{"host", "guest"};
}

enum class Contest { Gomoku, LinkRace, LinkTurns, LinkBattle };

constexpr auto namesOf(Contest)
{
    return std::array{"gomoku", "link-race", "link-turns", "link-battle"};
}

/// What the owner of a room offers to play, and the others see before they are ready.
struct Terms
{
    Contest contest = Contest::Gomoku;
    Role first = Role::Host; ///< Each round changes it.

    gomoku::Rules rules;
    std::chrono::minutes clock{0};
    std::chrono::seconds increment{0};
    TakeBackLimit takeBacks = TakeBackLimit::Any;

    link::Preset preset = link::Preset::Easy;
    link::Shift shift = link::Shift::None;
    link::Edge edge = link::Edge::Open;

    BattleTerms battle;
    RivalStrength rivals = RivalStrength::Casual; ///< Of the computers in a battle's empty seats.
    int map = 0; ///< From 1, or 0 for any.

    bool isBattle() const { return contest == Contest::LinkBattle; }
    int seats() const { return isBattle() ? battle.seats : 2; }
    /// The seat that a place in the lobby leads to.
    Seat seatOf(int place) const
    {
        return seatAt(isBattle() || first == Role::Host ? place : 1 - place);
    }
    /// They differ at most in who goes first.
    bool isSameGame(Terms other) const
    {
        other.first = first;
        return other == *this;
    }

    friend bool operator==(const Terms &, const Terms &) = default;
};

} // namespace lian::net

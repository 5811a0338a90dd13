#pragma once

#include "link/Setup.h"
#include "storage/GomokuOptions.h"

namespace lian::net {

enum class Side { Host, Guest };

constexpr auto namesOf(Side)
{
    return std::array{"host", "guest"};
}

constexpr Side opposite(Side side)
{
    return side == Side::Host ? Side::Guest : Side::Host;
}

template <typename Value>
struct PerSide
{
    Value host{};
    Value guest{};

    Value &operator[](Side side) { return side == Side::Host ? host : guest; }
    const Value &operator[](Side side) const { return side == Side::Host ? host : guest; }
};

enum class Contest { Gomoku, LinkRace, LinkTurns };

constexpr auto namesOf(Contest)
{
    return std::array{"gomoku", "link-race", "link-turns"};
}

/// What the host offers to play, and the guest sees before accepting.
struct Terms
{
    Contest contest = Contest::Gomoku;
    Side first = Side::Host; ///< In the first round. Each rematch changes it.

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

    Side first() const { return number % 2 == 0 ? terms.first : opposite(terms.first); }
    friend bool operator==(const Round &, const Round &) = default;
};

} // namespace lian::net

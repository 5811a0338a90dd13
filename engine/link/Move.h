#pragma once

#include "core/Point.h"

#include <array>
#include <vector>

namespace lian::link {

/// The steps to the cells that share a side with one.
inline constexpr std::array<Point, 4> sides{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

/// Two tiles to be removed together.
struct Move
{
    Point first;
    Point second;

    /// The same move with its points in reading order, as the engine reports moves.
    constexpr Move ordered() const { return second < first ? Move{second, first} : *this; }

    friend constexpr auto operator<=>(const Move &, const Move &) = default;
};

/// Moves that clear a board. Each names the cells that its tiles are on when its turn comes.
using Solution = std::vector<Move>;

/// The net movement of one tile in a shift.
struct Slide
{
    Point from;
    Point to;

    friend constexpr bool operator==(Slide, Slide) = default;
};

} // namespace lian::link

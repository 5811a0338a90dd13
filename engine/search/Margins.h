#pragma once

#include "search/Score.h"

#include <algorithm>
#include <bit>

// How selective the search is. These suit the evaluation's scale, and were chosen by matches.

namespace lian::search {

/// In fractions of a ply, so that a forced reply can cost less than a free move.
using Depth = int;
inline constexpr Depth onePly = 16;

namespace margins {

/// A node this far above beta is trusted to stay there.
inline Score futility(Depth depth)
{
    return 20 + 70 * depth / onePly;
}

/// A node this far below alpha can only be saved by a run of fours.
inline Score razoring(Depth depth)
{
    return 100 + 120 * depth / onePly;
}

/// How many moves a node tries, once one of them does not lose.
inline int moveCount(Depth depth)
{
    return 3 + 3 * depth / (2 * onePly) + depth * depth / (6 * onePly * onePly);
}

/// How far below the highest priority a move may be, once one does not lose.
inline int shortfall(Depth depth)
{
    return 450 + 70 * depth / onePly;
}

/// How much less deeply a later move is searched at first.
inline Depth reduction(Depth depth, int moveNumber, int shortfall)
{
    const auto log2 = [](int value) { // In sixteenths, by linear interpolation.
        const int whole = std::bit_width(static_cast<unsigned>(value)) - 1;
        return 16 * (whole - 1) + (16 * value >> whole);
    };
    return log2(depth / onePly + 1) * log2(moveNumber) / 64 + shortfall / 32;
}

/// What a move costs when there was a threat to answer.
inline constexpr Depth forcedMoveCost = onePly / 2;

/// From this depth, a move that alone holds the score is searched a ply deeper.
inline constexpr Depth singularDepth = 7 * onePly;

inline Score singular(Depth depth)
{
    return 6 * depth / onePly;
}

inline constexpr Score aspirationWindow = 30;

} // namespace margins
} // namespace lian::search

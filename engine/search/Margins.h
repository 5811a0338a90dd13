#pragma once

#include "search/Score.h"

#include <algorithm>
#include <bit>

// How selective the search is. These were tuned by series of games.

namespace lian::search {

/// In fractions of a ply, so that a forced reply can cost less than a free move.
using Depth = int;
inline constexpr Depth onePly = 16;

namespace margins {

/// A node this far above beta is trusted to stay there.
inline Score futility(Depth depth)
{
    return std::max(50 * depth / onePly - 38, 0);
}

/// What such a node is credited with. A search would have found somewhat less than the estimate.
inline Score trusted(Score estimate, Score beta)
{
    return estimate - (estimate - beta) * 3 / 16;
}

/// A node this far below alpha can only be saved by a run of fours.
inline Score razoring(Depth depth)
{
    return 100 + 110 * depth / onePly;
}

/// How many moves a node tries, once one of them does not lose.
inline int moveCount(Depth depth)
{
    return (38 + 17 * depth / onePly) / 10 + depth * depth / (5 * onePly * onePly);
}

/// How far below the highest priority a move may be, once one does not lose.
inline int shortfall(Depth depth)
{
    return 490 + 118 * depth / onePly;
}

/// From this depth, and always at the root, no three or four is left out. Most forced wins that the
/// network overlooks begin with one that it thinks little of.
inline constexpr Depth allAttacksDepth = 2 * onePly;

/// How much less deeply a later move is searched at first.
inline Depth reduction(Depth depth, int moveNumber, int shortfall)
{
    const auto log2 = [](int value) { // In sixteenths, by linear interpolation.
        const int whole = std::bit_width(static_cast<unsigned>(value)) - 1;
        return 16 * (whole - 1) + (16 * value >> whole);
    };
    return log2(depth / onePly + 1) * log2(moveNumber) / 61 + shortfall / 26;
}

/// A reduction leads at most to a leaf, and never deepens.
inline Depth reduced(Depth depth, Depth reduction)
{
    return std::min(depth, std::max(depth - reduction, 0));
}

/// Added to the reduction where a cut is expected, and taken from it on the principal line and,
/// below the root, for a three or a four.
inline constexpr Depth cutReduction = 10;
inline constexpr Depth principalRelief = 14;
inline constexpr Depth attackRelief = 8;

/// From this depth, a node with no remembered move is searched less deeply by that much.
inline constexpr Depth unfamiliarDepth = 4 * onePly;
inline constexpr Depth unfamiliarReduction = 7;

/// What a three or a four costs.
inline constexpr Depth attackCost = 14;

/// What a move costs when there was a threat to answer: a defence, or a four that puts it off.
inline constexpr Depth defenceCost = 6;
inline constexpr Depth counterFourCost = 4;

/// An open three is still answered this far past the search's depth.
inline constexpr Depth threeOverrun = 14;

/// From this depth, a move that alone holds the score is searched deeper by that much.
inline constexpr Depth singularDepth = 7 * onePly;
inline constexpr Depth singularExtension = onePly / 2;

inline Score singular(Depth depth)
{
    return 6 * depth / onePly;
}

/// From this depth, threads share out a node's moves.
inline constexpr Depth sharingDepth = 3 * onePly;

inline constexpr Score aspirationWindow = 25;

} // namespace margins
} // namespace lian::search

#pragma once

#include "search/Score.h"

#include <algorithm>
#include <bit>

namespace lian::search {

/// In fractions of a ply, so that a forced reply can cost less than a free move.
using Depth = int;
inline constexpr Depth onePly = 16;

/// How selective the search is. `lian-tune margins` tunes these by games.
struct Margins
{
    /// A node this far above beta is trusted to stay there. The doubt is the network's own.
    Score futility(Depth depth, Score doubt) const
    {
        const Score perPly = futilityPerPly + doubt * doubtWeight / 64;
        return std::max(perPly * depth / onePly - futilityRelief, 0);
    }
    Score futilityPerPly = 12;
    int doubtWeight = 21;
    Score futilityRelief = 38;

    /// What such a node is credited with. A search would have found somewhat less than the
    /// estimate.
    Score trusted(Score estimate, Score beta) const
    {
        return estimate - (estimate - beta) * distrust / 64;
    }
    int distrust = 12;

    /// A node this far below alpha can only be saved by a run of fours.
    Score razoring(Depth depth) const { return leastRazoring + razoringPerPly * depth / onePly; }
    Score leastRazoring = 100;
    Score razoringPerPly = 110;

    /// How many moves a node tries, once one of them does not lose.
    int moveCount(Depth depth) const
    {
        return (leastTenthsOfMoves + tenthsOfMovesPerPly * depth / onePly) / 10
               + depth * depth / (5 * onePly * onePly);
    }
    int leastTenthsOfMoves = 38;
    int tenthsOfMovesPerPly = 17;

    /// How far below the highest priority a move may be, once one does not lose.
    int shortfall(Depth depth) const { return leastShortfall + shortfallPerPly * depth / onePly; }
    int leastShortfall = 490;
    int shortfallPerPly = 118;

    /// From this depth, and always at the root, no three or four is left out. Most forced wins that
    /// the network overlooks begin with one that it thinks little of.
    Depth allAttacksDepth = 56;

    /// How much less deeply a later move is searched at first.
    Depth reduction(Depth depth, int moveNumber, int shortfall) const
    {
        const auto log2 = [](int value) { // In sixteenths, by linear interpolation.
            const int whole = std::bit_width(static_cast<unsigned>(value)) - 1;
            return 16 * (whole - 1) + (16 * value >> whole);
        };
        return (log2(depth / onePly + 1) * log2(moveNumber) * latenessWeight
                + shortfall * shortfallWeight)
               / 4096;
    }
    int latenessWeight = 67;
    int shortfallWeight = 158;

    /// A reduction leads at most to a leaf, and never deepens.
    static Depth reduced(Depth depth, Depth reduction)
    {
        return std::min(depth, std::max(depth - reduction, 0));
    }

    /// Added to the reduction where a cut is expected, and taken from it on the principal line and,
    /// below the root, for a three or a four.
    Depth cutReduction = 10;
    Depth principalRelief = 14;
    Depth attackRelief = 8;

    /// From this depth, a node with no remembered move is searched less deeply by that much.
    Depth unfamiliarDepth = 4 * onePly;
    Depth unfamiliarReduction = 7;

    /// What a three or a four costs.
    Depth attackCost = 12;

    /// What a move costs when there was a threat to answer: a defence, or a four that puts it off.
    Depth defenceCost = 8;
    Depth counterFourCost = 3;

    /// An open three is still answered this far past the search's depth.
    Depth threeOverrun = 14;

    /// From this depth, a move that alone holds the score is searched deeper by that much.
    Depth singularDepth = 7 * onePly;
    Depth singularExtension = onePly / 2;
    Score singular(Depth depth) const { return singularPerPly * depth / onePly; }
    Score singularPerPly = 6;

    /// In 64ths: how much of a cell's history is added to its priority.
    int historyWeight = 10;

    Score aspirationWindow = 25;

    /// From this depth, threads share out a node's moves.
    static constexpr Depth sharingDepth = 3 * onePly;
};

} // namespace lian::search

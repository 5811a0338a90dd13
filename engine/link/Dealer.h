#pragma once

#include "core/Result.h"
#include "link/Layout.h"
#include "link/LinkBoard.h"

#include <cstdint>
#include <optional>

namespace lian::link {

/// A board, and the proof that it can be cleared.
struct Deal
{
    LinkBoard board;
    Solution solution;
};

struct DealError
{
    enum class Cause {
        NoTiles,
        OddTileCount, ///< There are `count` tiles.
        TooManyKinds, ///< There is room for `count` kinds.
        TooFewBlanks, ///< `count` fixed tiles lack a partner.
        NotAtRest, ///< The tile on `cell` would slide at once.
        Unreachable, ///< Walls cut the tile on `cell` off from every other.
        KeyCount, ///< There are `count` keys, which is not 2, and a key or a lock.
        IceNeverBreaks, ///< No tile that can be removed ever touches the ice on `cell`.
        NoSuchGoal, ///< The layout lacks what its goal is about.
        Impossible, ///< It is proved that no deal can be cleared.
        NoneFound, ///< The bounded search found no deal that can be cleared.
    };

    Cause cause = Cause::NoTiles;
    int count = 0;
    Point cell;
};

/// Deals the layout's blanks. A seed gives the same deal on every platform.
Result<Deal, DealError> deal(const Layout &layout, std::uint64_t seed);

/// Deals the board's tiles again onto their cells, which keep their traits. If no such deal can be
/// cleared the ice melts, and failing that the tiles move to other cells. Keys stay where they are.
/// Empty only if the walls leave no room for that either.
std::optional<Deal> reshuffle(const LinkBoard &board, std::uint64_t seed);

} // namespace lian::link

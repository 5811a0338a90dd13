#pragma once

#include "search/RankedMove.h"
#include "search/network/Layout.h"

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace lian::search::network {

struct Network;

template <int Width>
struct alignas(64) Numbers : std::array<std::int16_t, Width>
{
};

/// Black's view, then White's: a cell's features before they are clipped, or one sight's share.
using Features = Numbers<cellWidth>;
using Hidden = Numbers<hiddenWidth>;

/// An index into a stack of Features.
using Slot = std::uint16_t;

/// What a cell sees along one line.
struct View
{
    SightKey key;
    Sight sight;
};

inline constexpr int mostChanges = directionCount * 2 * sightReach;

/// What it takes to put back one of a cell's views.
struct Change
{
    std::uint16_t place; ///< Which cell and direction.
    Slot slot;
    View view;
};

/// The network's state for each free cell, and for the others as they were when last free.
///
/// A move leaves the old features in place and puts new ones on a stack, each beside the change
/// that made it. Taking the move back is then only a matter of pointing at the old ones again.
struct Cells
{
    std::array<View, cellCount * directionCount> views{};
    std::array<Slot, cellCount> slotOf{};
    Features *stack = nullptr;
    Change *changes = nullptr;
};

/// What the network makes of a position, for the colour to move.
struct Estimate
{
    Score score;
    Score doubt; ///< By how much a short search would differ, on average.
};

/// One position. No member has a default, as only the few that are reached should cost anything.
struct Ply
{
    Features pooled; ///< The sums of the free cells' clipped features, as unsigned numbers.
    Hidden hidden;
    Estimate estimate;
    Cell move; ///< The one that led here.
    int slotsEnd;
    Stone colour;
    bool isJudged; ///< Whether `hidden` and `estimate` are set.
};

/// A layer's weights go by pairs of inputs within groups of this many rows. Each output then has a
/// vector lane to itself, and no lanes need adding up.
inline constexpr int rowsAtOnce = 32;

/// Where a block's weight goes in that order.
constexpr int interleaved(const Block &block, int row, int column)
{
    const int pair = row / rowsAtOnce * block.width / 2 + column / 2;
    return 2 * (pair * rowsAtOnce + row % rowsAtOnce) + column % 2;
}

/// The inner loops, compiled for one set of vector instructions. All give exactly the same numbers.
struct Kernels
{
    /// Makes the move that leads to `next`.
    void (*update)(const Network &network, Cells &cells, const Ply &last, Ply &next);
    /// Sets the ply's hidden layer and its estimate. It reads none of the position's threats.
    void (*judge)(const Network &network, const Position &position, Ply &ply);
    /// Raises each move by its priority. Precondition: the ply is judged.
    void (*rank)(const Network &network, const Position &position, const Cells &cells,
                 const Ply &ply, std::span<RankedMove> moves);
    /// The best move that is below the limit. Precondition: there is one.
    RankedMove (*bestBelow)(std::span<const RankedMove> moves, RankedMove limit);

    /// Those that this processor can run: the portable ones first, and the fastest last.
    static const std::vector<Kernels> &available();
};

} // namespace lian::search::network

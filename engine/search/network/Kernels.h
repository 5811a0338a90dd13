#pragma once

#include "search/network/Layout.h"

#include <array>
#include <cstdint>
#include <span>

namespace lian::search::network {

/// Black's view, then White's.
template <typename Number>
struct alignas(64) BothViews
{
    std::array<Number, cellWidth> values;
};

/// A cell's features before they are clipped, or one sight's share of them.
using Features = BothViews<std::int16_t>;
/// The sums of the free cells' clipped features.
using Pooled = BothViews<std::uint16_t>;

/// An index into a stack of Features.
using Slot = std::uint16_t;

/// One of a cell's four sights has changed.
struct Change
{
    std::uint16_t place; ///< Which cell and direction. This and `key` are for taking it back.
    SightKey key;
    Slot before;
    Sight from;
    Sight to;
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

/// Each output is the product of the inputs and one row, scaled down, biased and kept in bounds.
struct Layer
{
    const std::int16_t *weights; ///< Interleaved.
    int shift;
    const std::int16_t *biases;
    std::int16_t lowest;
    std::int16_t highest;
};

/// The network's inner loops. Every set of them gives exactly the same numbers.
struct Kernels
{
    /// Writes the changed cells' features to `results`, and takes the cell in slot `taken` out.
    void (*update)(const Features *sights, const Features *stack, std::span<const Change> changes,
                   Slot taken, Features *results, Pooled &pooled);
    /// Precondition: the outputs are a multiple of rowsAtOnce.
    void (*pass)(const Layer &layer, std::span<const std::int16_t> inputs,
                 std::span<std::int16_t> outputs);
    /// Each output is the product of the factors and one slot's clipped features.
    void (*weigh)(const Features *stack, std::span<const Slot> slots, const Features &factors,
                  std::int32_t *outputs);

    static const Kernels &portable();
    /// Null if this processor or this build has no AVX2.
    static const Kernels *avx2();
    static const Kernels &fastest() { return avx2() ? *avx2() : portable(); }
};

constexpr std::int16_t clipped(std::int16_t feature)
{
    return std::clamp<std::int16_t>(feature, 0, highestFeature);
}

} // namespace lian::search::network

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
    std::uint16_t cell;
    Slot before;
    Sight from;
    Sight to;
};

/// The network's inner loops. Every set of them gives exactly the same numbers.
struct Kernels
{
    /// Writes the changed cells' features to `results`, and takes the cell in slot `taken` out.
    void (*update)(const Features *sights, const Features *stack, std::span<const Change> changes,
                   Slot taken, Features *results, Pooled &pooled);
    /// Each output is the product of the inputs and one row. Precondition: the inputs are as many
    /// as cellWidth or hiddenWidth, and the outputs a multiple of 4.
    void (*multiply)(const std::int16_t *rows, std::span<const std::int16_t> inputs,
                     std::span<std::int32_t> outputs);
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

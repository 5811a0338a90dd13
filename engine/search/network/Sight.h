#pragma once

#include "search/Pattern.h"

#include <array>
#include <cstdint>

namespace lian::search::network {

/// The network's input: what stands on the four cells to each side of a cell, along one line.
/// A line and its mirror image are the same sight, and all four directions share their weights,
/// so the network cannot tell a position from its turns and reflections.
using Sight = std::uint16_t;

inline constexpr int sightReach = 4;
/// Up to four cells of three kinds, and then the edge.
inline constexpr int sideCount = 1 + 3 + 9 + 27 + 81;
inline constexpr int sightCount = sideCount * (sideCount + 1) / 2;

/// The cells of a window that a sight is made of, packed together.
using SightKey = std::uint16_t;

constexpr SightKey sightKeyOf(Window window)
{
    return (window >> 2 & 0x00ff) | (window >> 4 & 0xff00);
}

/// Its other cells are free.
constexpr Window windowOfKey(SightKey key)
{
    return (key & 0x00ffU) << 2 | (key & 0xff00U) << 4;
}

class SightTable
{
public:
    /// Built on first use.
    static const SightTable &instance();

    /// The window's middle cell makes no difference.
    Sight at(Window window) const { return atKey(sightKeyOf(window)); }
    Sight atKey(SightKey key) const { return m_sights[key]; }
    /// A window with that sight, and no stone beyond it.
    Window example(Sight sight) const { return m_examples[sight]; }
    /// The sight with the colours exchanged.
    Sight inverse(Sight sight) const { return m_inverses[sight]; }
    bool hasStone(Sight sight) const { return stonesOf(example(sight)) != 0; }

private:
    SightTable();

    /// The lower bit of each cell that holds a stone.
    static constexpr Window stonesOf(Window window) { return (window ^ window >> 1) & 0x155555; }

    std::array<Sight, 1 << 16> m_sights{};
    std::array<std::uint32_t, sightCount> m_examples{};
    std::array<Sight, sightCount> m_inverses{};
};

} // namespace lian::search::network

#pragma once

#include "gomoku/Rules.h"
#include "search/Cell.h"

#include <array>
#include <cstdint>

namespace lian::search {

/// What a stone on a free cell would make along one line. Each is defined by what one more stone
/// can turn it into, so the same definitions serve every rule.
enum class Pattern : std::uint8_t {
    Dead, ///< No five can pass through the cell.
    Foul, ///< Black in Renju: an overline, or two fours on this line.
    ClosedOne,
    OpenOne,
    ClosedTwo,
    NarrowTwo, ///< Up to two cells make an open three,
    OpenTwo, ///< three cells do,
    WideTwo, ///< or more.
    ClosedThree,
    OpenThree, ///< One cell makes an open four,
    WideThree, ///< or several do.
    ClosedFour,
    OpenFour, ///< No single stone stops the five.
    Five,
};

inline constexpr int patternCount = static_cast<int>(Pattern::Five) + 1;

constexpr bool isOpenThree(Pattern pattern)
{
    return pattern == Pattern::OpenThree || pattern == Pattern::WideThree;
}

constexpr bool isFour(Pattern pattern)
{
    return pattern == Pattern::ClosedFour || pattern == Pattern::OpenFour;
}

/// A cell and the five on each side of it, two bits each from the lowest: a Stone, or 3 beyond the
/// edge. Higher bits are ignored.
using Window = std::uint64_t;

inline constexpr int windowReach = 5;

/// The pattern of every window under one rule.
class PatternTable
{
public:
    /// Built on first use.
    static const PatternTable &of(gomoku::Rule rule);

    /// What each colour would make on the window's middle cell, whatever that holds.
    PerColour<Pattern> at(Window window) const
    {
        const std::uint32_t both = m_lowSide[window % sideCount]
                                   + m_highSide[(window >> (2 * windowReach + 2)) % sideCount];
        return {{m_patterns[Stone::Black][both & 0xffff], m_patterns[Stone::White][both >> 16]}};
    }

    /// One colour sees a side only up to the first obstacle, which leaves this many views of it.
    static constexpr int viewCount = 128;

private:
    static constexpr unsigned sideCount = 1 << (2 * windowReach);

    explicit PatternTable(gomoku::Rule rule);

    // Black's view in the low half and White's in the high one. Going through views keeps the
    // tables small enough for the first-level cache.
    std::array<std::uint32_t, sideCount> m_lowSide{};
    std::array<std::uint32_t, sideCount> m_highSide{};
    PerColour<std::array<Pattern, viewCount * viewCount>> m_patterns;
};

} // namespace lian::search

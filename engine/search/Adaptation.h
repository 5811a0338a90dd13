#pragma once

#include "search/Level.h"

#include <algorithm>

namespace lian::search {

/// A strength between the levels, in hundredths of one: 250 plays half its moves as level 2 and
/// half as level 3. Below 100 it is more careless still than level 1.
struct Strength
{
    static constexpr int perLevel = 100;
    static constexpr int most = numberOf(Level::Eight) * perLevel;

    int hundredths = perLevel;

    static constexpr Strength of(Level level) { return {numberOf(level) * perLevel}; }
    constexpr Level nearestLevel() const
    {
        return Level(std::max((hundredths + perLevel / 2) / perLevel, 1) - 1);
    }

    friend constexpr bool operator==(Strength, Strength) = default;
};

/// The strength at which a player wins half their games, as far as it is known.
struct Adaptation
{
    Strength strength;
    int games = 0;

    /// It moves by a whole level at first, to find the player, and later by a quarter of one.
    constexpr void add(bool hasPlayerWon)
    {
        const int step = std::max(Strength::perLevel - 12 * games++, Strength::perLevel / 4);
        strength = {
            std::clamp(strength.hundredths + (hasPlayerWon ? step : -step), 0, Strength::most)};
    }

    friend constexpr bool operator==(Adaptation, Adaptation) = default;
};

} // namespace lian::search

#pragma once

#include "link/Layout.h"

#include <cstdint>

namespace lian::link {

constexpr int pairPoints = 10;
/// A pair that follows the last within this time raises the combo.
constexpr int comboWindowMs = 3000;
/// The combo multiplies a pair's points by at most this.
constexpr int maxCombo = 5;
/// What a pair gives back in a timed game.
constexpr int timeReturnedMs = 2000;

/// Five points for each whole second left at the end of a timed game.
constexpr int timeBonus(std::int64_t timeLeftMs)
{
    return timeLeftMs > 0 ? static_cast<int>(timeLeftMs / 1000) * 5 : 0;
}

/// The time to beat for a star: four seconds a pair.
inline int parSeconds(const Layout &layout)
{
    return layout.tileCount() / 2 * 4;
}

/// One star for clearing a level, one for doing so unassisted, and one for doing so within par.
inline int starsFor(const Layout &layout, std::int64_t playTimeMs, bool assisted)
{
    return 1 + (assisted ? 0 : 1) + (playTimeMs <= parSeconds(layout) * 1000 ? 1 : 0);
}

} // namespace lian::link

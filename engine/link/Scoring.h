#pragma once

#include "link/Layout.h"

#include <cstdint>

namespace lian::link {

constexpr int pairPoints = 10;
/// A pair that follows the last within this time raises the combo.
constexpr int comboWindowMs = 3000;
/// The combo multiplies a pair's points by at most this.
constexpr int maxCombo = 5;
/// Each run of this many pairs in one combo earns the next of `comboPrizes`.
constexpr int pairsPerPrize = 5;
inline constexpr std::array comboPrizes{Item::Hint, Item::Bomb, Item::Shuffle};
/// What a pair gives back in a timed game.
constexpr int timeReturnedMs = 2000;
/// What a clock tile adds to that.
constexpr int clockTileMs = 10'000;

/// Five points for each whole second left at the end of a timed game.
constexpr int timeBonus(std::int64_t timeLeftMs)
{
    return timeLeftMs > 0 ? static_cast<int>(timeLeftMs / 1000) * 5 : 0;
}

/// The time to beat for a star.
inline int parSeconds(const Layout &layout)
{
    return layout.par > 0 ? layout.par : layout.tileCount() / 2 * 4;
}

/// One star for clearing a level, one for doing so unassisted, and one for doing so within par.
constexpr int starsFor(bool isAssisted, bool isWithinPar)
{
    return 1 + (isAssisted ? 0 : 1) + (isWithinPar ? 1 : 0);
}

} // namespace lian::link

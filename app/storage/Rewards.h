#pragma once

#include "storage/Appearance.h"

#include <algorithm>
#include <variant>

namespace lian {

/// Something that the journey's stars unlock. Whatever is not listed is there from the start.
struct Reward
{
    using Prize = std::variant<TileSet, Scenery, BoardSkin>;

    int stars = 0;
    Prize prize;
};

/// The first come quickly. Two stars a level are enough for them all.
inline constexpr std::array rewards{
    Reward{6, TileSet::Toys},     Reward{12, BoardSkin::Peach},   Reward{18, Scenery::Village},
    Reward{27, TileSet::Travel},  Reward{38, Scenery::Peaks},     Reward{48, BoardSkin::Porcelain},
    Reward{60, Scenery::Dunes},   Reward{76, Scenery::Lake},      Reward{92, Scenery::GreatWall},
    Reward{108, Scenery::Aurora}, Reward{120, BoardSkin::Bamboo}, Reward{128, Scenery::Palace},
    Reward{142, Scenery::Bamboo}, Reward{158, Scenery::Maples},   Reward{174, Scenery::Reef},
    Reward{190, Scenery::Clouds},
};

inline int starsNeededFor(const Reward::Prize &prize)
{
    const auto *reward = std::ranges::find(rewards, prize, &Reward::prize);
    return reward == rewards.end() ? 0 : reward->stars;
}

constexpr int levelsPerChapter = 8;

/// Levels count from 1. Precondition: the journey has that level.
constexpr Scenery sceneryOfLevel(int level)
{
    return static_cast<Scenery>((level - 1) / levelsPerChapter);
}

} // namespace lian

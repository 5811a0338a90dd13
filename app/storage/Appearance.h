#pragma once

#include <array>

namespace lian {

enum class ColourScheme { System, Light, Dark };

constexpr auto namesOf(ColourScheme)
{
    return std::array{"system", "light", "dark"};
}

enum class BoardSkin { Kaya, Walnut, Celadon, HighContrast, Peach, Porcelain, Bamboo };

constexpr auto namesOf(BoardSkin)
{
    return std::array{"kaya", "walnut", "celadon", "high-contrast", "peach", "porcelain", "bamboo"};
}

enum class TileSet { Animals, Food, Mahjong, Shapes, Toys, Travel };

constexpr auto namesOf(TileSet)
{
    return std::array{"animals", "food", "mahjong", "shapes", "toys", "travel"};
}

/// In the order of the journey's chapters.
enum class Scenery {
    Meadow,
    Village,
    Peaks,
    Dunes,
    Lake,
    GreatWall,
    Aurora,
    Palace,
    Bamboo,
    Maples,
    Reef,
    Clouds
};

constexpr auto namesOf(Scenery)
{
    return std::array{"meadow", "village", "peaks",  "dunes",  "lake", "great-wall",
                      "aurora", "palace",  "bamboo", "maples", "reef", "clouds"};
}

} // namespace lian

#pragma once

#include <array>

namespace lian {

enum class ColourScheme { System, Light, Dark };

constexpr auto namesOf(ColourScheme)
{
    return std::array{"system", "light", "dark"};
}

enum class BoardSkin { Kaya, Walnut, Celadon, HighContrast };

constexpr auto namesOf(BoardSkin)
{
    return std::array{"kaya", "walnut", "celadon", "high-contrast"};
}

enum class TileSet { Animals, Food, Mahjong, Shapes };

constexpr auto namesOf(TileSet)
{
    return std::array{"animals", "food", "mahjong", "shapes"};
}

} // namespace lian

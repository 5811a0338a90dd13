#pragma once

#include <array>

namespace lian::search {

/// The built-in opponent's strength, from a beginner to a master.
enum class Level { One, Two, Three, Four, Five, Six, Seven, Eight };

constexpr auto namesOf(Level)
{
    return std::array{"1", "2", "3", "4", "5", "6", "7", "8"};
}

/// From 1 to 8.
constexpr int numberOf(Level level)
{
    return static_cast<int>(level) + 1;
}

} // namespace lian::search

#pragma once

#include <compare>

namespace lian {

/// A cell of a board, or a step between cells. (0, 0) is the top left; x is the column.
struct Point
{
    int x = 0;
    int y = 0;

    friend constexpr bool operator==(Point, Point) = default;

    /// Reading order: by row, then by column.
    friend constexpr std::strong_ordering operator<=>(Point a, Point b)
    {
        return a.y != b.y ? a.y <=> b.y : a.x <=> b.x;
    }

    friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Point operator-(Point a) { return {-a.x, -a.y}; }
    friend constexpr Point operator*(Point a, int factor) { return {a.x * factor, a.y * factor}; }
};

} // namespace lian

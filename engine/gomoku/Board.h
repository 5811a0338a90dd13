#pragma once

#include "core/Grid.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

namespace lian::gomoku {

enum class Stone : std::uint8_t { None, Black, White };

constexpr auto namesOf(Stone)
{
    return std::array{"none", "black", "white"};
}

/// Precondition: the stone is black or white.
constexpr Stone opposite(Stone stone)
{
    return stone == Stone::Black ? Stone::White : Stone::Black;
}

/// One step along each of the four lines through a point.
inline constexpr std::array<Point, 4> lineDirections{{{1, 0}, {0, 1}, {1, 1}, {1, -1}}};

/// The stones on a square board. It knows no rules.
class Board
{
public:
    static constexpr int minSize = 9;
    static constexpr int defaultSize = 15;
    static constexpr int maxSize = 22;

    static constexpr bool isValidSize(int size) { return size >= minSize && size <= maxSize; }

    explicit Board(int size = defaultSize)
        : m_stones(size, size)
    {
    }

    int size() const { return m_stones.width(); }
    bool contains(Point p) const { return m_stones.contains(p); }
    PointRange points() const { return m_stones.points(); }
    Point centre() const { return {size() / 2, size() / 2}; }

    /// Precondition: contains(p).
    Stone at(Point p) const { return m_stones[p]; }
    void set(Point p, Stone stone) { m_stones[p] = stone; }

    /// False outside the board.
    bool holds(Point p, Stone stone) const { return contains(p) && at(p) == stone; }
    bool isFree(Point p) const { return holds(p, Stone::None); }

    int count(Stone stone) const
    {
        return static_cast<int>(std::ranges::count(m_stones.cells(), stone));
    }

    /// In reading order.
    std::vector<Point> stones(Stone colour) const
    {
        std::vector<Point> found;
        for (const Point point : points()) {
            if (at(point) == colour)
                found.push_back(point);
        }
        return found;
    }

    friend bool operator==(const Board &, const Board &) = default;

private:
    Grid<Stone> m_stones;
};

} // namespace lian::gomoku

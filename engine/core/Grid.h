#pragma once

#include "core/Point.h"

#include <cassert>
#include <cstddef>
#include <iterator>
#include <span>
#include <vector>

namespace lian {

/// Every point of a rectangle, in reading order.
class PointRange
{
public:
    constexpr PointRange(int width, int height)
        : m_width(width)
        , m_height(width > 0 ? height : 0)
    {
    }

    struct Iterator
    {
        using value_type = Point;
        using difference_type = std::ptrdiff_t;

        Point point;
        int width = 0;

        constexpr Point operator*() const { return point; }
        constexpr Iterator &operator++()
        {
            if (++point.x == width)
                point = {0, point.y + 1};
            return *this;
        }
        constexpr Iterator operator++(int)
        {
            const Iterator before = *this;
            ++*this;
            return before;
        }
        friend constexpr bool operator==(Iterator, Iterator) = default;
    };

    constexpr Iterator begin() const { return {{0, 0}, m_width}; }
    constexpr Iterator end() const { return {{0, m_height}, m_width}; }

private:
    int m_width;
    int m_height;
};

/// A rectangle of cells.
template <typename Cell>
class Grid
{
public:
    Grid() = default;
    Grid(int width, int height, const Cell &fill = {})
        : m_width(width)
        , m_height(height)
        , m_cells(static_cast<std::size_t>(width * height), fill)
    {
    }

    int width() const { return m_width; }
    int height() const { return m_height; }
    bool contains(Point p) const { return p.x >= 0 && p.x < m_width && p.y >= 0 && p.y < m_height; }

    /// Precondition: contains(p).
    const Cell &operator[](Point p) const { return m_cells[indexOf(p)]; }
    Cell &operator[](Point p) { return m_cells[indexOf(p)]; }

    PointRange points() const { return {m_width, m_height}; }
    std::span<const Cell> cells() const { return m_cells; }

    friend bool operator==(const Grid &, const Grid &) = default;

private:
    std::size_t indexOf(Point p) const
    {
        assert(contains(p));
        return static_cast<std::size_t>(p.y * m_width) + static_cast<std::size_t>(p.x);
    }

    int m_width = 0;
    int m_height = 0;
    std::vector<Cell> m_cells;
};

} // namespace lian

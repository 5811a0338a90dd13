#pragma once

#include "core/Grid.h"
#include "link/Cell.h"
#include "link/Rules.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

namespace lian::link {

/// One bit for each cell of a row or a column, the ring and a stop beyond it included.
using Line = std::uint64_t;

/// The cells that a tile sees along its row and along its column, its own included.
struct Sight
{
    Point from;
    Line across = 0;
    Line upAndDown = 0;
};

/// What blocks paths, as a bitmask for each row and each column. This makes the path test a few
/// word operations instead of a search.
class Obstacles
{
public:
    Obstacles(const Grid<Cell> &cells, Edge edge);

    static constexpr Line bitOf(int coordinate) { return Line{1} << (coordinate + margin); }

    /// The coordinates may lie on the ring.
    Line row(int y) const { return m_rows[y + margin]; }
    Line column(int x) const { return m_columns[x + margin]; }

    void toggle(Point p)
    {
        m_rows[p.y + margin] ^= bitOf(p.x);
        m_columns[p.x + margin] ^= bitOf(p.y);
    }

    Sight sightFrom(Point p) const { return {p, run(row(p.y), p.x), run(column(p.x), p.y)}; }

    /// The rows along which the middle part of a path between the two could run.
    Line bridgingRows(const Sight &a, const Sight &b) const
    {
        return clearBetween(a.upAndDown & b.upAndDown, m_columns, a.from.x, b.from.x);
    }
    Line bridgingColumns(const Sight &a, const Sight &b) const
    {
        return clearBetween(a.across & b.across, m_rows, a.from.y, b.from.y);
    }

    /// Every path is three parts, some perhaps of no length: out along one axis, over a bridge
    /// along the other, and in again.
    bool canLink(const Sight &a, const Sight &b) const
    {
        return bridgingRows(a, b) != 0 || bridgingColumns(a, b) != 0;
    }
    bool canLink(Point a, Point b) const { return canLink(sightFrom(a), sightFrom(b)); }

private:
    static constexpr int margin = 2;
    using Lines = std::array<Line, maxSide + 2 * margin>;

    /// The free cells on both sides of `at`, as far as the first obstacles, and `at` itself.
    static Line run(Line blocked, int at)
    {
        const Line self = bitOf(at);
        const Line above = blocked & -(self << 1);
        const Line below = blocked & (self - 1);
        return (above & -above) - (Line{2} << (63 - std::countl_zero(below)));
    }

    static Line clearBetween(Line candidates, const Lines &lines, int a, int b)
    {
        for (int i = std::min(a, b) + 1, end = std::max(a, b); candidates != 0 && i < end; ++i)
            candidates &= ~lines[i + margin];
        return candidates;
    }

    Lines m_rows{};
    Lines m_columns{};
};

} // namespace lian::link

#pragma once

#include "core/Grid.h"
#include "link/Cell.h"
#include "link/Move.h"
#include "link/Rules.h"

#include <span>
#include <vector>

namespace lian::link {

/// What a removal has done to the cells that stay, before anything slid.
struct Aftermath
{
    std::vector<Point> thawed;
    std::vector<Point> turnedUp;
    std::vector<Point> unlocked;
};

/// Tiles, walls and empty cells, with the shift and the edge that they are played under.
class LinkBoard
{
public:
    LinkBoard() = default;
    /// Precondition: at most maxSide each way, no blanks, an even number of each kind, and
    /// two keys if there is a key or a lock.
    explicit LinkBoard(Grid<Cell> cells, Shift shift = Shift::None, Edge edge = Edge::Open);

    const Grid<Cell> &cells() const { return m_cells; }
    Shift shift() const { return m_shift; }
    Edge edge() const { return m_edge; }

    int width() const { return m_cells.width(); }
    int height() const { return m_cells.height(); }
    PointRange points() const { return m_cells.points(); }
    bool contains(Point p) const { return m_cells.contains(p); }
    /// Precondition: contains(p).
    Cell operator[](Point p) const { return m_cells[p]; }
    /// False outside the board.
    bool hasTileAt(Point p) const { return contains(p) && m_cells[p].isTile(); }

    int tileCount() const;
    /// The other tiles of the kind on `tile`, in reading order. Precondition: hasTileAt(tile).
    std::vector<Point> twinsOf(Point tile) const;

    /// Takes the tiles away, path or no path, and leaves the shift to slide().
    Aftermath takeAway(std::span<const Point> tiles);
    /// Applies the shift once, and reports what slid.
    std::vector<Slide> slide();
    /// Both.
    std::vector<Slide> remove(std::span<const Point> tiles);
    std::vector<Slide> remove(Move move) { return remove(std::array{move.first, move.second}); }

    /// Precondition: the board stays as its constructor requires.
    void set(Point p, Cell cell) { m_cells[p] = cell; }

    friend bool operator==(const LinkBoard &, const LinkBoard &) = default;

private:
    Grid<Cell> m_cells;
    Shift m_shift = Shift::None;
    Edge m_edge = Edge::Open;
};

/// Applies a shift once, to tiles and blanks alike, and reports what slid.
std::vector<Slide> applyShift(Grid<Cell> &cells, Shift shift);

} // namespace lian::link

#pragma once

#include "link/Lanes.h"
#include "link/Move.h"
#include "link/Obstacles.h"

#include <vector>

namespace lian::link {

/// A tile's number, which it keeps as it slides: its place in reading order at the start.
using Tile = int;

struct TilePair
{
    Tile first = 0;
    Tile second = 0;
};

/// The geometry of a game in progress: where each tile is, with the ice and the locks, but not its
/// kind. Moves are made and taken back in place, for the dealer and the solver, which make
/// millions.
class TileField
{
public:
    /// Blanks count as tiles.
    TileField(const Grid<Cell> &cells, Shift shift, Edge edge);

    /// How many tiles there were at the start.
    int size() const { return static_cast<int>(m_origins.size()); }
    int tilesLeft() const { return size() - 2 * static_cast<int>(m_history.size()); }
    bool isPresent(Tile tile) const { return m_tileAt[m_places[tile]] == tile; }
    Point originOf(Tile tile) const { return m_origins[tile]; }
    Point placeOf(Tile tile) const { return m_places[tile]; }
    /// Precondition: there is a tile on `p`.
    Tile tileAt(Point p) const { return m_tileAt[p]; }

    const Obstacles &obstacles() const { return m_obstacles; }
    bool isFrozen(Tile tile) const { return m_isFrozen[tile] != 0; }
    /// The two that open the locks.
    bool isKey(Tile tile) const { return tile == m_keys.first || tile == m_keys.second; }
    /// Where they are until the keys go.
    const std::vector<Point> &locks() const { return m_locks; }
    /// Calls `visit(tile)` for each that shares a side with the cell.
    template <typename Visitor>
    void forEachNeighbour(Point p, Visitor visit) const
    {
        for (const Point side : sides) {
            if (m_tileAt.contains(p + side) && m_tileAt[p + side] != noTile)
                visit(m_tileAt[p + side]);
        }
    }

    /// A frozen tile sees nothing, and so links to nothing.
    Sight sightOf(Tile tile) const
    {
        return isFrozen(tile) ? Sight{m_places[tile]} : m_obstacles.sightFrom(m_places[tile]);
    }
    bool canLink(TilePair pair) const
    {
        return m_obstacles.canLink(sightOf(pair.first), sightOf(pair.second));
    }

    /// Removes two tiles, path or no path, and applies the shift.
    void remove(TilePair pair);
    /// Takes back the last remove().
    void undo();
    /// Takes back every remove().
    void rewind();
    void shift();

    /// The removals so far.
    Solution moves() const;

private:
    static constexpr Tile noTile = -1;

    struct MaskedLane : Lane
    {
        Line cells = 0;
    };
    struct Removal
    {
        TilePair pair;
        std::size_t earlierSlides = 0;
        std::size_t earlierThaws = 0;
    };

    static std::vector<MaskedLane> maskedLanes(const Grid<Cell> &cells, Shift shift);
    void thawAround(Point p);
    void toggleLocks();
    bool isPacked(const MaskedLane &lane) const;
    void pack(const Lane &lane);
    void lift(Tile tile);
    void put(Tile tile, Point p);

    Obstacles m_obstacles;
    Grid<Tile> m_tileAt;
    std::vector<Point> m_origins;
    std::vector<Point> m_places; ///< A removed tile keeps the place that it was removed from.
    std::vector<MaskedLane> m_lanes;
    std::vector<MaskedLane> m_otherLanes; ///< Without the locks while they stand, and then with.
    std::vector<Point> m_locks;
    TilePair m_keys{noTile, noTile};
    std::vector<char> m_isFrozen;
    int m_iceAtStart = 0;
    std::vector<Tile> m_thawed;
    std::vector<Removal> m_history;
    std::vector<Slide> m_slides;
};

} // namespace lian::link

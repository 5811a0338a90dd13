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

/// The geometry of a game in progress: where each tile is, but not its kind. Moves are made and
/// taken back in place, for the dealer and the solver, which make millions.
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
    Sight sightOf(Tile tile) const { return m_obstacles.sightFrom(m_places[tile]); }
    bool canLink(TilePair pair) const
    {
        return m_obstacles.canLink(m_places[pair.first], m_places[pair.second]);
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
    };

    bool isPacked(const MaskedLane &lane) const;
    void pack(const Lane &lane);
    void lift(Tile tile);
    void put(Tile tile, Point p);

    Obstacles m_obstacles;
    Grid<Tile> m_tileAt;
    std::vector<Point> m_origins;
    std::vector<Point> m_places; ///< A removed tile keeps the place that it was removed from.
    std::vector<MaskedLane> m_lanes;
    std::vector<Removal> m_history;
    std::vector<Slide> m_slides;
};

} // namespace lian::link

#include "link/TileField.h"

namespace lian::link {

TileField::TileField(const Grid<Cell> &cells, Shift shift, Edge edge)
    : m_obstacles(cells, edge)
    , m_tileAt(cells.width(), cells.height(), noTile)
{
    for (const Point p : cells.points()) {
        if (cells[p].isTile() || cells[p].isBlank()) {
            m_tileAt[p] = size();
            m_origins.push_back(p);
        }
    }
    m_places = m_origins;

    for (const Lane &lane : lanesOf(cells, shift)) {
        Line mask = 0;
        for (int i = 0; i < lane.length; ++i) {
            const Point p = lane.front + lane.step * i;
            mask |= Obstacles::bitOf(lane.step.x != 0 ? p.x : p.y);
        }
        m_lanes.push_back({lane, mask});
    }
}

void TileField::remove(TilePair pair)
{
    m_history.push_back({pair, m_slides.size()});
    lift(pair.first);
    lift(pair.second);
    shift();
}

void TileField::undo()
{
    const Removal removal = m_history.back();
    m_history.pop_back();
    for (; m_slides.size() > removal.earlierSlides; m_slides.pop_back()) {
        const Tile tile = m_tileAt[m_slides.back().to];
        lift(tile);
        put(tile, m_slides.back().from);
    }
    put(removal.pair.first, m_places[removal.pair.first]);
    put(removal.pair.second, m_places[removal.pair.second]);
}

void TileField::rewind()
{
    while (!m_history.empty())
        undo();
}

void TileField::shift()
{
    for (const MaskedLane &lane : m_lanes) {
        if (!isPacked(lane))
            pack(lane);
    }
}

Solution TileField::moves() const
{
    Solution moves;
    moves.reserve(m_history.size());
    for (const Removal &removal : m_history)
        moves.push_back(Move{placeOf(removal.pair.first), placeOf(removal.pair.second)}.ordered());
    return moves;
}

bool TileField::isPacked(const MaskedLane &lane) const
{
    const Line line =
        lane.step.x != 0 ? m_obstacles.row(lane.front.y) : m_obstacles.column(lane.front.x);
    // Whatever belongs at the lane's low end, tiles or gaps, must be one run from its lowest bit.
    const Line low = (lane.step.x + lane.step.y > 0 ? line : ~line) & lane.cells;
    return ((low + (lane.cells & -lane.cells)) & low) == 0;
}

void TileField::pack(const Lane &lane)
{
    Point target = lane.front;
    Point p = lane.front;
    for (int i = 0; i < lane.length; ++i, p = p + lane.step) {
        const Tile tile = m_tileAt[p];
        if (tile == noTile)
            continue;
        if (p != target) {
            lift(tile);
            put(tile, target);
            m_slides.push_back({p, target});
        }
        target = target + lane.step;
    }
}

void TileField::lift(Tile tile)
{
    m_tileAt[m_places[tile]] = noTile;
    m_obstacles.toggle(m_places[tile]);
}

void TileField::put(Tile tile, Point p)
{
    m_places[tile] = p;
    m_tileAt[p] = tile;
    m_obstacles.toggle(p);
}

} // namespace lian::link

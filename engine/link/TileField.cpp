#include "link/TileField.h"

#include <utility>

namespace lian::link {

TileField::TileField(const Grid<Cell> &cells, Shift shift, Edge edge)
    : m_obstacles(cells, edge)
    , m_tileAt(cells.width(), cells.height(), noTile)
{
    Grid<Cell> unlocked = cells;
    for (const Point p : cells.points()) {
        if (cells[p].isKey())
            m_keys = {m_keys.second, size()};
        if (cells[p].isTile() || cells[p].isBlank()) {
            m_tileAt[p] = size();
            m_origins.push_back(p);
            m_iceAtStart += m_isFrozen.emplace_back(cells[p].isFrozen() ? 1 : 0);
        } else if (cells[p].isLock()) {
            m_locks.push_back(p);
            unlocked[p] = {};
        }
    }
    m_places = m_origins;
    m_lanes = maskedLanes(cells, shift);
    m_otherLanes = m_locks.empty() ? m_lanes : maskedLanes(unlocked, shift);
}

std::vector<TileField::MaskedLane> TileField::maskedLanes(const Grid<Cell> &cells, Shift shift)
{
    std::vector<MaskedLane> lanes;
    for (const Lane &lane : lanesOf(cells, shift)) {
        Line mask = 0;
        for (int i = 0; i < lane.length; ++i) {
            const Point p = lane.front + lane.step * i;
            mask |= Obstacles::bitOf(lane.step.x != 0 ? p.x : p.y);
        }
        lanes.push_back({lane, mask});
    }
    return lanes;
}

void TileField::remove(TilePair pair)
{
    m_history.push_back({pair, m_slides.size(), m_thawed.size()});
    lift(pair.first);
    lift(pair.second);
    if (std::ssize(m_thawed) < m_iceAtStart) {
        thawAround(m_places[pair.first]);
        thawAround(m_places[pair.second]);
    }
    if (isKey(pair.first))
        toggleLocks();
    shift();
}

void TileField::thawAround(Point p)
{
    forEachNeighbour(p, [this](Tile tile) {
        if (std::exchange(m_isFrozen[tile], 0) != 0)
            m_thawed.push_back(tile);
    });
}

void TileField::toggleLocks()
{
    for (const Point lock : m_locks)
        m_obstacles.toggle(lock);
    std::swap(m_lanes, m_otherLanes);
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
    for (; m_thawed.size() > removal.earlierThaws; m_thawed.pop_back())
        m_isFrozen[m_thawed.back()] = 1;
    if (isKey(removal.pair.first))
        toggleLocks();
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

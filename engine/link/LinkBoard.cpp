#include "link/LinkBoard.h"

#include "link/TileField.h"

#include <algorithm>
#include <utility>

namespace lian::link {

LinkBoard::LinkBoard(Grid<Cell> cells, Shift shift, Edge edge)
    : m_cells(std::move(cells))
    , m_shift(shift)
    , m_edge(edge)
{
    assert(width() <= maxSide && height() <= maxSide);
}

int LinkBoard::tileCount() const
{
    return static_cast<int>(std::ranges::count_if(m_cells.cells(), &Cell::isTile));
}

std::vector<Point> LinkBoard::twinsOf(Point tile) const
{
    std::vector<Point> twins;
    for (const Point p : points()) {
        if (p != tile && m_cells[p].matches(m_cells[tile]))
            twins.push_back(p);
    }
    return twins;
}

Aftermath LinkBoard::takeAway(std::span<const Point> tiles)
{
    Aftermath aftermath;
    bool hadKey = false;
    for (const Point tile : tiles)
        hadKey = std::exchange(m_cells[tile], {}).isKey() || hadKey;
    for (const Point tile : tiles) {
        for (const Point side : sides) {
            const Point p = tile + side;
            const Trait trait = contains(p) ? m_cells[p].trait() : Trait::None;
            if (trait == Trait::Ice || trait == Trait::FaceDown) {
                m_cells[p] = m_cells[p].with(Trait::None);
                (trait == Trait::Ice ? aftermath.thawed : aftermath.turnedUp).push_back(p);
            }
        }
    }
    for (const Point p : hadKey ? points() : PointRange(0, 0)) {
        if (m_cells[p].isLock()) {
            m_cells[p] = {};
            aftermath.unlocked.push_back(p);
        }
    }
    return aftermath;
}

std::vector<Slide> LinkBoard::slide()
{
    return applyShift(m_cells, m_shift);
}

std::vector<Slide> LinkBoard::remove(std::span<const Point> tiles)
{
    takeAway(tiles);
    return slide();
}

std::vector<Slide> applyShift(Grid<Cell> &cells, Shift shift)
{
    if (shift == Shift::None)
        return {};
    TileField field(cells, shift, Edge::Closed);
    field.shift();

    std::vector<Slide> slides;
    for (Tile tile = 0; tile < field.size(); ++tile) {
        if (field.placeOf(tile) != field.originOf(tile))
            slides.push_back({field.originOf(tile), field.placeOf(tile)});
    }
    const Grid<Cell> before = cells;
    for (const Slide slide : slides)
        cells[slide.from] = {};
    for (const Slide slide : slides)
        cells[slide.to] = before[slide.from];
    return slides;
}

} // namespace lian::link

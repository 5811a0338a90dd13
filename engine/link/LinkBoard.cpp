#include "link/LinkBoard.h"

#include "link/TileField.h"

#include <algorithm>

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
        if (p != tile && m_cells[p] == m_cells[tile])
            twins.push_back(p);
    }
    return twins;
}

std::vector<Slide> LinkBoard::remove(std::span<const Point> tiles)
{
    for (const Point tile : tiles)
        m_cells[tile] = {};
    return applyShift(m_cells, m_shift);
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

#include "link/Obstacles.h"

namespace lian::link {

Obstacles::Obstacles(const Grid<Cell> &cells, Edge edge)
{
    const int ring = edge == Edge::Open ? 1 : 0;
    m_rows.fill(bitOf(-1 - ring) | bitOf(cells.width() + ring));
    m_columns.fill(bitOf(-1 - ring) | bitOf(cells.height() + ring));
    for (const Point p : cells.points()) {
        const Line blocked = cells[p].isEmpty() ? 0 : ~Line{0};
        m_rows[p.y + margin] |= bitOf(p.x) & blocked;
        m_columns[p.x + margin] |= bitOf(p.y) & blocked;
    }
}

} // namespace lian::link

#include "views/GridGeometry.h"

#include <QtMath>

#include <algorithm>

namespace lian {

GridGeometry::GridGeometry(const GridShape &shape, QSize cells, const QRect &area, qreal pixelRatio)
    : m_cells(cells)
    , m_reach(shape.reach)
    , m_pixelRatio(pixelRatio)
{
    const QSizeF room = QSizeF(area.size()) * pixelRatio;
    const qreal across = std::max(cells.width(), 1) + 2 * shape.margin;
    const qreal down =
        std::max(cells.height(), shape.minSpan) * shape.cellAspect + 2 * shape.margin;
    const int width = std::max(qFloor(std::min(room.width() / across, room.height() / down)), 1);
    m_cellPixels = {width, qFloor(width * shape.cellAspect)};
    m_originPixels = {qFloor((room.width() - cells.width() * m_cellPixels.width()) / 2),
                      qFloor((room.height() - cells.height() * m_cellPixels.height()) / 2)};
    m_originPixels += area.topLeft() * pixelRatio;
}

QRectF GridGeometry::cellRect(QPointF cell) const
{
    const QPoint offset(qRound(cell.x() * m_cellPixels.width()),
                        qRound(cell.y() * m_cellPixels.height()));
    return {QPointF(m_originPixels + offset) / m_pixelRatio, QSizeF(m_cellPixels) / m_pixelRatio};
}

QRectF GridGeometry::bounds(qreal margin) const
{
    const qreal extra = qRound(margin * m_cellPixels.width()) / m_pixelRatio;
    const QPointF end = cellRect(Point{m_cells.width(), m_cells.height()}).topLeft();
    return QRectF(cellRect(Point{}).topLeft(), end).adjusted(-extra, -extra, extra, extra);
}

std::optional<Point> GridGeometry::cellAt(QPointF position) const
{
    if (m_cells.isEmpty() || !bounds(m_reach).contains(position))
        return std::nullopt;
    // Rounded first, or a pointer on a cell's first pixel could fall just short of it.
    const QPoint pixel = (position * m_pixelRatio).toPoint() - m_originPixels;
    return Point{std::clamp(pixel.x() / m_cellPixels.width(), 0, m_cells.width() - 1),
                 std::clamp(pixel.y() / m_cellPixels.height(), 0, m_cells.height() - 1)};
}

} // namespace lian

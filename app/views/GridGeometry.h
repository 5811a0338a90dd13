#pragma once

#include "core/Point.h"

#include <QRectF>

#include <optional>

namespace lian {

/// How a kind of board sits in its widget. Distances are in cell widths.
struct GridShape
{
    qreal cellAspect = 1; ///< Height over width.
    qreal margin = 0; ///< Kept free around the cells.
    qreal reach = 0; ///< How far outside the cells a click still means the nearest one.
    int minSpan = 1; ///< A smaller board is drawn no larger than one of this many rows.
};

/// Where the cells are. Each is a whole number of device pixels wide and high, and starts on one,
/// so that pictures are never resampled and lines stay sharp at any scale factor.
class GridGeometry
{
public:
    GridGeometry(const GridShape &shape, QSize cells, const QRect &area, qreal pixelRatio);

    qreal pixelRatio() const { return m_pixelRatio; }
    QSize cellPixels() const { return m_cellPixels; }
    qreal unit() const { return m_cellPixels.width() / m_pixelRatio; }

    /// Points outside the board, and between cells, are placed as if the grid went on.
    QRectF cellRect(QPointF cell) const;
    QRectF cellRect(Point cell) const { return cellRect(QPointF(cell.x, cell.y)); }
    QPointF centre(Point cell) const { return cellRect(cell).center(); }
    /// All cells, and `margin` cell widths around them.
    QRectF bounds(qreal margin = 0) const;

    std::optional<Point> cellAt(QPointF position) const;

private:
    QSize m_cells;
    qreal m_reach;
    qreal m_pixelRatio;
    QSize m_cellPixels;
    QPoint m_originPixels;
};

} // namespace lian

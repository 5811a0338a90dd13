#include "ui/kit/Stars.h"

#include "views/art/Canvas.h"

#include <QPalette>

namespace lian {

void paintStars(QPainter &painter, const QRectF &rect, int earned, const QPalette &palette)
{
    const qreal side = rect.height() * 0.86;
    for (int star = 0; star < 3; ++star) {
        const QPainterPath path =
            starPath(squareAround(rect.center() + QPointF((star - 1) * side * 1.2, 0), side));
        if (star < earned)
            painter.fillPath(path, QColor(0xffc233));
        const QColor outline = star < earned ? 0xc98500 : palette.color(QPalette::PlaceholderText);
        painter.strokePath(path, roundPen(outline, std::max(side / 18, 1.0)));
    }
}

} // namespace lian

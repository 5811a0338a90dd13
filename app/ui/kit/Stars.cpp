#include "ui/kit/Stars.h"

#include "views/art/Canvas.h"

namespace lian {

void paintStar(QPainter &painter, const QRectF &square, bool isEarned)
{
    const QPainterPath path = starPath(scaledAboutCentre(square, 0.92));
    QLinearGradient gold(square.topLeft(), square.bottomLeft());
    gold.setStops({{0.15, 0xffef7a}, {0.9, 0xffac1c}});
    painter.fillPath(path, isEarned ? QBrush(gold) : withAlpha(0x8d96a0, 0.3));
    painter.strokePath(path, roundPen(isEarned ? QColor(0xd97f00) : withAlpha(0x8d96a0, 0.9),
                                      std::max(square.width() / 16, 1.0)));
}

} // namespace lian

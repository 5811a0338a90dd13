#include "views/art/Logo.h"

#include "views/art/BoardArt.h"
#include "views/art/Canvas.h"

namespace lian {

void paintLogo(QPainter &painter, const QRectF &square)
{
    const PainterState state(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(square.topLeft());
    painter.scale(square.width() / 100, square.height() / 100);

    QLinearGradient felt(4, 4, 4, 96);
    felt.setStops({{0, 0x2a8573}, {1, 0x17604f}});
    fillRounded(painter, {4, 4, 92, 92}, 21, felt);
    QPainterPath link({30, 31});
    link.lineTo(64, 31);
    link.cubicTo(77, 31, 77, 50, 64, 50);
    link.lineTo(36, 50);
    link.cubicTo(23, 50, 23, 69, 36, 69);
    link.lineTo(70, 69);
    painter.strokePath(link, roundPen(QColor(0xffcf5c), 7));
    paintStone(painter, squareAround({29, 28}, 29), gomoku::Stone::Black);
    paintStone(painter, squareAround({71, 72}, 29), gomoku::Stone::White);
}

} // namespace lian

#include "views/art/Canvas.h"

#include <cmath>
#include <numbers>

namespace lian {

QRectF grown(const QRectF &rect, qreal amount)
{
    return rect.adjusted(-amount, -amount, amount, amount);
}

QRectF scaledAboutCentre(const QRectF &rect, qreal factor)
{
    QRectF scaled({}, rect.size() * factor);
    scaled.moveCenter(rect.center());
    return scaled;
}

QRectF squareAround(QPointF centre, qreal side)
{
    return {centre.x() - side / 2, centre.y() - side / 2, side, side};
}

QColor withAlpha(QColor colour, qreal alpha)
{
    colour.setAlphaF(static_cast<float>(alpha));
    return colour;
}

QColor mixed(const QColor &from, const QColor &to, qreal share)
{
    const auto blend = [share](int a, int b) { return qRound(a + (b - a) * share); };
    return {blend(from.red(), to.red()), blend(from.green(), to.green()),
            blend(from.blue(), to.blue())};
}

bool isDark(const QColor &colour)
{
    return qGray(colour.rgb()) < 128;
}

QFont sizedFont(QFont font, qreal pixelSize, QFont::Weight weight)
{
    font.setPixelSize(std::max(qRound(pixelSize), 1));
    font.setWeight(weight);
    return font;
}

QPen roundPen(const QBrush &brush, qreal width)
{
    return {brush, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

QPainterPath polygonPath(const QPolygonF &corners)
{
    QPainterPath path;
    path.addPolygon(corners);
    path.closeSubpath();
    return path;
}

QPainterPath starPath(const QRectF &square)
{
    // A star's middle lies below that of its bounds.
    const QPointF middle = square.center() + QPointF(0, square.height() * 0.05);
    QPolygonF corners;
    for (int i = 0; i < 10; ++i) {
        const qreal radius = square.width() * (i % 2 == 0 ? 0.525 : 0.245);
        const qreal angle = i * std::numbers::pi / 5;
        corners << middle + QPointF(std::sin(angle), -std::cos(angle)) * radius;
    }
    return polygonPath(corners);
}

void drawRing(QPainter &painter, const QRectF &square, const QPen &pen)
{
    painter.setPen(pen);
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(square);
}

void drawCross(QPainter &painter, const QRectF &rect)
{
    painter.drawLine(rect.topLeft(), rect.bottomRight());
    painter.drawLine(rect.topRight(), rect.bottomLeft());
}

void fillRounded(QPainter &painter, const QRectF &rect, qreal radius, const QBrush &brush)
{
    QPainterPath path;
    path.addRoundedRect(rect, radius, radius);
    painter.fillPath(path, brush);
}

void paintShadow(QPainter &painter, const QRectF &rect, qreal radius, qreal lift)
{
    // Rings, not fills: under a board the size of the screen, fills would cost a frame or two.
    constexpr int rings = 6;
    for (int ring = 1; ring <= rings; ++ring) {
        QPainterPath path;
        path.addRoundedRect(rect.translated(0, lift / 2), radius, radius);
        painter.strokePath(path, QPen(withAlpha(Qt::black, 0.035), 2 * lift * ring / rings));
    }
}

} // namespace lian

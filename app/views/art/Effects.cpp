#include "views/art/Effects.h"

#include "core/Random.h"
#include "views/Tween.h"
#include "views/art/Canvas.h"

#include <array>
#include <cmath>

namespace lian {
namespace {

/// The first `share` of the line, by length.
QPolygonF beginningOf(const QPolygonF &points, qreal share)
{
    qreal left = 0;
    for (qsizetype i = 1; i < points.size(); ++i)
        left += QLineF(points[i - 1], points[i]).length() * share;
    QPolygonF part{{points.front()}};
    for (qsizetype i = 1; i < points.size() && left > 0; ++i) {
        const QLineF segment(points[i - 1], points[i]);
        part << segment.pointAt(std::min(left / segment.length(), 1.0));
        left -= segment.length();
    }
    return part;
}

} // namespace

void paintLinkPath(QPainter &painter, const QPolygonF &points, qreal unit, qreal t)
{
    const QPolygonF shown = beginningOf(points, phase(t, -0.08, 0.22));
    painter.setOpacity(1 - phase(t, 0.6, 1));
    for (const QPen &pen :
         {roundPen(withAlpha(0xffb020, 0.35), unit * 0.3), roundPen(QColor(0xff9f1c), unit * 0.15),
          roundPen(QColor(0xfff6d0), unit * 0.06)}) {
        painter.setPen(pen);
        painter.drawPolyline(shown);
    }
}

void paintBlockedLink(QPainter &painter, const QLineF &line, qreal unit, qreal t)
{
    const QColor red(0xd42a18);
    painter.setOpacity(1 - phase(t, 0.7, 1));
    painter.setPen(QPen(red, unit * 0.09, Qt::DotLine, Qt::RoundCap));
    painter.drawLine(line);

    const QPointF shake(std::sin(t * 40) * unit * 0.09 * (1 - phase(t, 0, 0.5)), 0);
    const QRectF badge = squareAround(line.center() + shake, unit * 0.66);
    painter.setPen(QPen(Qt::white, unit * 0.05));
    painter.setBrush(red);
    painter.drawEllipse(badge);
    painter.setPen(roundPen(Qt::white, unit * 0.09));
    drawCross(painter, scaledAboutCentre(badge, 0.36));
}

void paintPoints(QPainter &painter, QPointF origin, qreal unit, const QString &text, int combo,
                 qreal t)
{
    const qreal size = unit * (0.36 + 0.06 * combo);
    QPainterPath path;
    path.addText(0, 0, sizedFont(painter.font(), size, QFont::Bold), text);
    path.translate(origin - path.boundingRect().center() - QPointF(0, unit * 0.7 * easeOut(t)));
    painter.setOpacity(phase(t, 0.1, 0.25) - phase(t, 0.65, 1));
    painter.strokePath(path, roundPen(QColor(0x4a2506), size / 5));
    painter.fillPath(path, QColor(combo > 1 ? 0xffd23f : 0xffffff));
}

void paintBlast(QPainter &painter, const QRectF &area, qreal t)
{
    const qreal radius = area.width() * (0.1 + 0.52 * easeOut(t));
    QRadialGradient fire(area.center(), radius);
    fire.setStops({{0, withAlpha(0xfffbe0, 1 - t)},
                   {0.6, withAlpha(0xffc233, 0.8)},
                   {0.88, withAlpha(0xff5a2b, 0.85)},
                   {1, withAlpha(0xff5a2b, 0)}});
    painter.setOpacity(1 - phase(t, 0.3, 1));
    painter.fillRect(squareAround(area.center(), 2 * radius), fire);
}

void paintConfetti(QPainter &painter, const QRectF &area, qreal t)
{
    constexpr std::array<QRgb, 5> colours{0xffd23f, 0xff6b4a, 0xfffdf8, 0x6ec6ff, 0xff9ecb};
    constexpr int pieces = 110;
    Random random(7); // The same in every frame, so each piece keeps to its arc.
    const auto upTo = [&random](qreal most) { return most * random.below(1000) / 1000; };

    painter.setClipRect(area);
    painter.setOpacity(1 - phase(t, 0.75, 1));
    const qreal size = area.height() / 55;
    for (int piece = 0; piece < pieces; ++piece) {
        const qreal across = (upTo(1.1) - 0.55) * easeOut(t);
        const qreal rise = (0.25 + upTo(0.75)) * easeOut(t) - 0.75 * t * t;
        const qreal spin = upTo(1400) - 700;
        const PainterState state(painter);
        painter.translate(area.center()
                          + QPointF(across * area.width(), (0.3 - rise) * area.height()));
        painter.rotate(spin * (t + 1));
        painter.fillRect(QRectF(-size / 2, -size / 4, size, size / 2),
                         colours[piece % colours.size()]);
    }
}

} // namespace lian

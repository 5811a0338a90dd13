#include "views/art/Effects.h"

#include "core/Random.h"
#include "views/art/Canvas.h"
#include "views/art/Tween.h"

#include <array>
#include <cmath>
#include <numbers>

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

void paintSparkle(QPainter &painter, QPointF centre, qreal radius, const QColor &colour)
{
    QPainterPath path(centre + QPointF(0, -radius));
    for (const QPointF ray : {QPointF(1, 0), QPointF(0, 1), QPointF(-1, 0), QPointF(0, -1)})
        path.quadTo(centre, centre + ray * radius);
    painter.fillPath(path, colour);
}

void drawCentred(QPainter &painter, QPointF centre, const QImage &image)
{
    painter.drawImage(centre - QRectF({}, image.deviceIndependentSize()).center(), image);
}

} // namespace

QImage outlinedText(const QString &text, const QFont &font, const QColor &fill,
                    const QColor &outline, qreal pixelRatio)
{
    const qreal size = font.pixelSize() * pixelRatio;
    QPainterPath path;
    path.addText(0, 0, sizedFont(font, size, QFont::Bold), text);
    path.setFillRule(Qt::WindingFill);
    const QRect bounds = grown(path.boundingRect(), size / 8).toAlignedRect();
    path.translate(-bounds.topLeft());
    QImage image = paintedImage(bounds.size(), [&](QPainter &painter) {
        painter.strokePath(path, roundPen(outline, size / 5));
        painter.fillPath(path, fill);
    });
    image.setDevicePixelRatio(pixelRatio);
    return image;
}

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
    const qreal flare = 1 - phase(t, 0.22, 0.5);
    paintSparkle(painter, shown.back(), unit * 0.8 * flare, 0xffd23f);
    paintSparkle(painter, shown.back(), unit * 0.5 * flare, Qt::white);
}

void paintCountedPath(QPainter &painter, const QPolygonF &points, qreal unit, qreal t)
{
    const QColor allowed(0x1259b0);
    const QColor red(0xd42a18);
    const QPolygonF shown = beginningOf(points, phase(t, -0.02, 0.3));
    painter.setOpacity(1 - phase(t, 0.85, 1));
    painter.setPen(roundPen(withAlpha(Qt::white, 0.9), unit * 0.15));
    painter.drawPolyline(shown);
    for (qsizetype end = 1; end < shown.size(); ++end) {
        painter.setPen(QPen(end > 3 ? red : allowed, unit * 0.08, Qt::DotLine, Qt::RoundCap));
        painter.drawLine(shown[end - 1], shown[end]);
    }
    painter.setFont(sizedFont(painter.font(), unit * 0.3, QFont::Bold));
    for (qsizetype turn = 1; turn + 1 < shown.size(); ++turn) {
        const QRectF badge = squareAround(shown[turn], unit * (turn > 2 ? 0.52 : 0.42));
        painter.setPen(QPen(Qt::white, unit * 0.04));
        painter.setBrush(turn > 2 ? red : allowed);
        painter.drawEllipse(badge);
        painter.drawText(badge, Qt::AlignCenter | Qt::TextDontClip, QString::number(turn));
    }
}

void paintPop(QPainter &painter, QPointF centre, qreal unit, const QColor &colour, qreal t)
{
    constexpr int rays = 7;
    const qreal reach = unit * (0.25 + 0.6 * easeOut(t));
    drawRing(painter, squareAround(centre, 1.5 * reach),
             QPen(withAlpha(Qt::white, 0.8 * (1 - t)), unit * 0.08 * (1 - t)));
    for (int ray = 0; ray < rays; ++ray) {
        const qreal angle = 2 * std::numbers::pi * ray / rays + centre.x();
        paintSparkle(painter, centre + QPointF(std::cos(angle), std::sin(angle)) * reach,
                     unit * 0.26 * (1 - t), ray % 2 == 0 ? QColor(0xffd23f) : colour);
    }
}

void paintPraise(QPainter &painter, QPointF centre, const QImage &word, qreal t)
{
    const qreal scale = springOut(phase(t, 0, 0.25));
    painter.setOpacity(1 - phase(t, 0.75, 1));
    painter.translate(centre);
    painter.rotate(-4);
    painter.scale(scale, scale);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    drawCentred(painter, {}, word);
}

void paintHand(QPainter &painter, QPointF tip, qreal unit, qreal t)
{
    constexpr int taps = 3;
    const qreal away = std::abs(std::sin(std::numbers::pi * taps * t));
    painter.translate(tip + QPointF(0.1, 0.18) * unit * away);
    painter.rotate(-25);
    painter.scale(unit / 100, unit / 100);

    QPainterPath hand({-9, 52});
    hand.lineTo(-9, 8);
    hand.cubicTo(-9, -4, 9, -4, 9, 8);
    hand.lineTo(9, 34);
    for (const QPointF knuckle : {QPointF(9, 34), QPointF(23, 38), QPointF(37, 42)})
        hand.cubicTo(knuckle + QPointF(2, -8), knuckle + QPointF(14, -6), knuckle + QPointF(14, 4));
    hand.cubicTo(53, 70, 48, 80, 42, 88);
    hand.lineTo(2, 88);
    hand.cubicTo(-8, 78, -18, 66, -27, 54);
    hand.cubicTo(-32, 44, -19, 39, -9, 52);
    painter.fillPath(hand.translated(3, 5), withAlpha(Qt::black, 0.25));
    painter.setPen(roundPen(QColor(0x3a3340), 3.5));
    painter.setBrush(Qt::white);
    painter.drawPath(hand);
    painter.setBrush(QColor(0xff9f1c));
    painter.drawRoundedRect(QRectF(-2, 86, 48, 13), 5, 5);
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

void paintPoints(QPainter &painter, QPointF origin, qreal unit, const QImage &points, qreal t)
{
    painter.setOpacity(phase(t, 0.1, 0.25) - phase(t, 0.65, 1));
    drawCentred(painter, origin - QPointF(0, unit * 0.7 * easeOut(t)), points);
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

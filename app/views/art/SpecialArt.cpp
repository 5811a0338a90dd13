#include "views/art/SpecialArt.h"

#include "views/art/Canvas.h"
#include "views/art/Tween.h"

#include <cmath>
#include <numbers>

namespace lian {
namespace {

/// Until the end of the scope, the area's centre is the origin and its width is 100.
class Centred : PainterState
{
public:
    Centred(QPainter &painter, const QRectF &area)
        : PainterState(painter)
    {
        painter.translate(area.center());
        painter.scale(area.width() / 100, area.width() / 100);
    }
};

} // namespace

void paintKey(QPainter &painter, const QRectF &top)
{
    const Centred centred(painter, top);
    painter.rotate(45);
    QPainterPath key;
    key.addEllipse({-24, 0}, 15, 15);
    key.addPolygon(QList<QPointF>{{-9, 0}, {40, 0}, {40, 16}});
    key.addPolygon(QList<QPointF>{{24, 0}, {24, 13}});
    painter.strokePath(key, roundPen(QColor(0x5c3400), 15));
    painter.strokePath(key, roundPen(QColor(0xfff6d0), 6));
}

void paintPadlock(QPainter &painter, const QRectF &top)
{
    const Centred centred(painter, top);
    QPainterPath shackle({16, 0});
    shackle.arcTo(-16, -35, 32, 32, 0, 180);
    shackle.lineTo(-16, 0);
    painter.strokePath(shackle, roundPen(QColor(0xe6e9ec), 9));
    fillRounded(painter, {-28, -7, 56, 43}, 8, QColor(0xffc233));
    fillRounded(painter, squareAround({0, 9}, 15), 8, QColor(0x4a1310));
    fillRounded(painter, {-3.5, 10, 7, 18}, 3, QColor(0x4a1310));
}

void paintTileBack(QPainter &painter, const QRectF &top)
{
    const Centred centred(painter, top);
    fillRounded(painter, squareAround({}, 78), 11, QColor(0x1f6f60));
    QPainterPath mark({-14, -13});
    mark.cubicTo(-12, -32, 17, -31, 15, -12);
    mark.cubicTo(14, -2, 0, -2, 0, 10);
    painter.strokePath(mark, roundPen(QColor(0xcdf2e4), 8));
    fillRounded(painter, squareAround({0, 25}, 10), 5, QColor(0xcdf2e4));
}

void paintIce(QPainter &painter, const QRectF &cell)
{
    const Centred centred(painter, cell);
    const QPainterPath block = polygonPath(
        {{{-37, -51}, {37, -51}, {48, -40}, {48, 40}, {37, 51}, {-37, 51}, {-48, 40}, {-48, -40}}});
    painter.fillPath(block, withAlpha(0xbfe8ff, 0.52));
    painter.strokePath(block, QPen(QColor(0x3f8fd0), 4));
    painter.fillPath(polygonPath({{{-46, -39},
                                   {-36, -49},
                                   {36, -49},
                                   {46, -39},
                                   {46, -22},
                                   {36, -36},
                                   {28, -20},
                                   {17, -37},
                                   {6, -28},
                                   {-4, -38},
                                   {-17, -19},
                                   {-27, -36},
                                   {-37, -24},
                                   {-46, -30}}}),
                     Qt::white);
    painter.setPen(roundPen(withAlpha(Qt::white, 0.95), 5));
    painter.drawLines(QList<QLineF>{{14, 42, 40, 12}, {31, 41, 40, 31}, {-40, 24, -29, 11}});
}

void paintClockBadge(QPainter &painter, const QRectF &cell)
{
    const Centred centred(painter, cell);
    painter.translate(26, 25);
    painter.setPen(QPen(QColor(0x1b6b2f), 6));
    painter.setBrush(Qt::white);
    painter.drawEllipse(squareAround({}, 40));
    painter.setPen(roundPen(QColor(0x22252b), 4.5));
    painter.drawPolyline(QPolygonF{{{0, -11}, {0, 0}, {9, 4}}});
}

void paintStarBadge(QPainter &painter, const QRectF &cell)
{
    const Centred centred(painter, cell);
    painter.setPen(roundPen(QColor(0x7a3b00), 4));
    painter.setBrush(QColor(0xffd23f));
    painter.drawPath(starPath(squareAround({-26, -30}, 44)));
}

void paintShards(QPainter &painter, const QRectF &cell, qreal t)
{
    constexpr int shards = 7;
    const Centred centred(painter, cell);
    painter.setOpacity(1 - phase(t, 0.5, 1));
    painter.setPen(QPen(QColor(0x3f8fd0), 2));
    painter.setBrush(QColor(0xe4f6ff));
    for (int shard = 0; shard < shards; ++shard) {
        const PainterState state(painter);
        const qreal angle = 2 * std::numbers::pi * shard / shards;
        painter.translate(QPointF(std::cos(angle), std::sin(angle)) * (22 + 45 * easeOut(t))
                          + QPointF(0, 45 * t * t));
        painter.rotate(51 * shard + 160 * t);
        painter.drawPolygon(QPolygonF{{{-14, -9}, {15, -5}, {-2, 16}}});
    }
}

} // namespace lian

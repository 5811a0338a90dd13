#include "views/art/Landscape.h"

#include <cmath>

namespace lian {

void Landscape::balloon(QPointF place, qreal size, QRgb colour)
{
    const Local local(*this, place, size);
    m_painter.strokePath(polygonPath({{{-1.6, 6}, {-1, 9}, {1, 9}, {1.6, 6}}}),
                         QPen(lit(0x7a5230), 0.2));
    fillRounded(m_painter, {-1.3, 8.6, 2.6, 2}, 0.5, lit(0x9c6a3c));
    for (const auto &[width, stripe] : {std::pair(1.0, colour), {0.62, 0xfff6e0}, {0.24, colour}}) {
        QPainterPath gore({-1.6 * width, 6.5});
        gore.cubicTo(-9 * width, -1, -4.5 * width, -6, 0, -6);
        gore.cubicTo(4.5 * width, -6, 9 * width, -1, 1.6 * width, 6.5);
        m_painter.fillPath(gore, lit(stripe));
    }
}

void Landscape::tree(QPointF place, qreal size, QRgb leaves, QRgb fruit)
{
    const Local local(*this, place, size);
    blob({0, 0.4}, 6, 1.1, withAlpha(Qt::black, 0.1));
    m_painter.fillPath(polygonPath({{{-1.5, 0.5}, {-0.8, -11}, {0.8, -11}, {1.5, 0.5}}}),
                       lit(0x8a5a3b));
    for (const QPointF bough : {QPointF(-4.6, -11), QPointF(4.6, -11), QPointF(0, -11.5)})
        blob(bough, 4.6, 4.2, lit(leaves).darker(112));
    for (const QPointF bough : {QPointF(-3.6, -14.4), QPointF(3.6, -14.2), QPointF(0, -17)})
        blob(bough, 4.6, 4.3, lit(leaves));
    for (const QPointF spot : {QPointF(-5, -13), QPointF(-1, -17.5), QPointF(4, -15),
                               QPointF(1, -11), QPointF(6, -10.5)})
        blob(spot, 0.8, 0.8, lit(fruit));
}

void Landscape::pine(QPointF place, qreal size, QRgb colour)
{
    const Local local(*this, place, size);
    m_painter.fillRect(QRectF(-0.7, -3, 1.4, 3.5), lit(0x6b4a35));
    for (int tier = 0; tier < 3; ++tier) {
        const qreal foot = -2.5 - 4 * tier;
        const qreal half = 5.4 - 1.3 * tier;
        m_painter.fillPath(polygonPath({{{-half, foot}, {0, foot - 7.5}, {half, foot}}}),
                           lit(colour).lighter(100 + 12 * tier));
    }
}

void Landscape::palm(QPointF place, qreal size)
{
    const Local local(*this, place, size);
    QPainterPath trunk;
    trunk.quadTo(-0.5, -10, 3, -18);
    m_painter.strokePath(trunk, roundPen(lit(0x94623a), 1.5));
    m_painter.translate(3, -18);
    for (const QPointF tip : {QPointF(-9, 4), QPointF(-9, -2), QPointF(-3, -6), QPointF(5, -6),
                              QPointF(10, -1), QPointF(8, 5)}) {
        QPainterPath frond;
        frond.quadTo(tip / 2 + QPointF(0, -5), tip);
        frond.quadTo(tip / 2 + QPointF(0, -0.5), {});
        m_painter.fillPath(frond, lit(tip.y() > 0 ? 0x2e8b57 : 0x3fa86a));
    }
}

void Landscape::mushroom(QPointF place, qreal size)
{
    const Local local(*this, place, size);
    fillRounded(m_painter, {-1, -3.4, 2, 3.6}, 0.8, lit(0xfff3dc));
    QPainterPath cap({-3.4, -2.8});
    cap.cubicTo(-3.2, -7.4, 3.2, -7.4, 3.4, -2.8);
    m_painter.fillPath(cap, lit(0xf0544a));
    for (const QPointF spot : {QPointF(-1.6, -4), QPointF(0.2, -5.2), QPointF(1.7, -3.8)})
        blob(spot, 0.55, 0.5, lit(0xffffff));
}

void Landscape::lotus(QPointF place, qreal size, bool isInBloom)
{
    const Local local(*this, place, size);
    QPainterPath pad;
    pad.arcTo(-6, -2, 12, 4, -50, 335);
    m_painter.fillPath(pad, lit(0x4db56e));
    if (!isInBloom)
        return;
    QPainterPath petal;
    petal.quadTo(-2.6, -2.8, 0, -5.6);
    petal.quadTo(2.6, -2.8, 0, 0);
    for (const int degrees : {-68, 68, -35, 35, 0}) {
        m_painter.fillPath(QTransform().rotate(degrees).map(petal),
                           lit(mixed(0xffd6e6, 0xf578a8, std::abs(degrees) / 68.0).rgb()));
    }
}

void Landscape::koi(QPointF place, qreal degrees, QRgb colour)
{
    const Local local(*this, place, 1);
    m_painter.rotate(degrees);
    m_painter.setOpacity(0.8);
    m_painter.fillPath(polygonPath({{{-2.6, 0}, {-5.6, -1.7}, {-4.8, 0}, {-5.6, 1.7}}}),
                       lit(colour));
    blob({}, 3.6, 1.3, lit(colour));
    blob({0.6, -0.2}, 1.1, 0.8, lit(0xfff6ec));
}

/// With the corners turned up.
void Landscape::roof(qreal eaves, qreal halfWidth, qreal height, QRgb colour)
{
    QPainterPath path({-halfWidth, eaves - height * 0.4});
    path.quadTo(-halfWidth * 0.65, eaves - height * 0.2, -halfWidth * 0.5, eaves - height);
    path.lineTo(halfWidth * 0.5, eaves - height);
    path.quadTo(halfWidth * 0.65, eaves - height * 0.2, halfWidth, eaves - height * 0.4);
    path.quadTo(halfWidth * 0.92, eaves, halfWidth * 0.7, eaves);
    path.lineTo(-halfWidth * 0.7, eaves);
    path.quadTo(-halfWidth * 0.92, eaves, -halfWidth, eaves - height * 0.4);
    m_painter.fillPath(path, lit(colour));
}

void Landscape::window(const QRectF &rect)
{
    fillRounded(m_painter, rect, 0.4, QColor(m_isNight ? 0xf7c05a : 0x6b4a3a));
}

void Landscape::house(QPointF place, qreal size)
{
    const Local local(*this, place, size);
    m_painter.fillRect(QRectF(-7, -12, 14, 12), lit(0xfbf5ea));
    m_painter.fillRect(QRectF(-7, -1.4, 14, 1.4), lit(0xb5b0ad));
    fillRounded(m_painter, {-1.4, -5.4, 2.8, 5.4}, 0.4, lit(0xb5473a));
    window({-5.2, -9.6, 2.6, 2.6});
    window({2.6, -9.6, 2.6, 2.6});
    roof(-11.6, 10, 4.6, 0x4a5268);
}

void Landscape::pagoda(QPointF place, qreal size, int storeys)
{
    const Local local(*this, place, size);
    qreal floor = 0;
    for (int storey = 0; storey < storeys; ++storey, floor -= 6) {
        const qreal half = 4.6 - 0.6 * storey;
        m_painter.fillRect(QRectF(-half, floor - 4.4, 2 * half, 4.8), lit(0xd2503f));
        window({-0.8, floor - 3.2, 1.6, 2.4});
        roof(floor - 4, half + 3, 2.4, 0x35606a);
    }
    m_painter.fillPath(polygonPath({{{-0.7, floor}, {0, floor - 4.5}, {0.7, floor}}}),
                       lit(0xf2b632));
}

void Landscape::bridge(QPointF place, qreal size)
{
    const Local local(*this, place, size);
    QPainterPath deck({-24, 0});
    deck.cubicTo(-12, -2, -9, -11, 0, -11);
    deck.cubicTo(9, -11, 12, -2, 24, 0);
    QPainterPath span = deck;
    span.arcTo(-7.5, -7.5, 15, 15, 0, 180);
    m_painter.fillPath(span, lit(0xf1e8dc));
    m_painter.strokePath(deck, roundPen(lit(0xb5473a), 1));
    m_painter.fillPath(QTransform::fromScale(1, -0.7).map(span), withAlpha(lit(0xffffff), 0.18));
}

void Landscape::camel(QPointF place, qreal size)
{
    const Local local(*this, place, size);
    const QColor hide = lit(0x8c4f2b);
    QPainterPath limbs;
    for (const qreal x : {-2.8, -1.8, 1.6, 2.6})
        limbs.addPolygon(QList<QPointF>{{x * 0.85, -4}, {x, 0.3}});
    m_painter.strokePath(limbs, roundPen(hide, 0.55));
    QPainterPath neck({2.6, -4.6});
    neck.cubicTo(5.4, -4, 4, -7.4, 5, -7.5);
    neck.lineTo(6.1, -7.3);
    m_painter.strokePath(neck, roundPen(hide, 1.1));
    blob({0, -4.6}, 3.4, 1.4, hide);
    blob({-1.4, -5.8}, 1.1, 1.4, hide);
    blob({1.2, -5.8}, 1.1, 1.4, hide);
    fillRounded(m_painter, {-0.9, -6, 1.6, 2.4}, 0.3, lit(0xe04b4b));
}

void Landscape::igloo(QPointF place, qreal size)
{
    const Local local(*this, place, size);
    const auto dome = [](qreal x, qreal radius) {
        QPainterPath path({x, 0});
        path.arcTo(squareAround({x, 0}, 2 * radius), 0, 180);
        return path;
    };
    m_painter.fillPath(dome(0, 8), lit(0xffffff));
    m_painter.setPen(QPen(lit(0xa9c4e8), 0.25));
    m_painter.drawLines(QList<QLineF>{{-7.6, -2.5, 7.6, -2.5},
                                      {-6.2, -5, 6.2, -5},
                                      {-4, 0, -4, -2.5},
                                      {-2, -2.5, -2, -5},
                                      {3, -2.5, 3, -5},
                                      {0.5, -5, 0.5, -8}});
    m_painter.fillPath(dome(3, 3.6), lit(0xdce9fb));
    m_painter.fillPath(dome(3, 2.4), QColor(0xf7b04a));
}

void Landscape::hall(QPointF place, qreal size)
{
    const Local local(*this, place, size);
    m_painter.fillRect(QRectF(-16, -2, 32, 2), lit(0xf1e8dc));
    m_painter.fillRect(QRectF(-12, -9, 24, 7), lit(0xc63a2e));
    m_painter.fillRect(QRectF(-8, -15, 16, 4), lit(0xc63a2e));
    for (const qreal x : {-9.5, -5.5, -1.5, 2.5, 6.5})
        window({x, -7, 3, 5});
    roof(-8.6, 17, 3.6, 0xf2b632);
    roof(-14.4, 13, 5, 0xf2b632);
}

void Landscape::bamboo(QPointF place, qreal size, QRgb colour)
{
    constexpr qreal joint = 11;
    const auto joints = static_cast<int>(place.y() * m_rect.height() / m_unit / size / joint) + 1;
    const Local local(*this, place, size);
    m_painter.rotate(6 * chance() - 3);
    for (int each = 0; each < joints; ++each) {
        m_painter.translate(0, -joint);
        fillRounded(m_painter, {-1, 0.2, 2, joint - 0.3}, 0.6, lit(colour));
        const qreal side = chance() < 0.5 ? -1 : 1;
        for (const qreal drop : {-2.5, 0.5, 3.0}) {
            const QPointF tip(8 * side, drop);
            QPainterPath leaf;
            leaf.quadTo(tip / 2 - QPointF(0, 1.8), tip);
            leaf.quadTo(tip / 2 + QPointF(0, 0.8), {});
            m_painter.fillPath(leaf, each < 2 ? QColor(Qt::transparent) : lit(colour).lighter(112));
        }
    }
}

void Landscape::coral(QPointF place, qreal size, QRgb colour)
{
    const Local local(*this, place, size);
    QPainterPath branches;
    for (const QPointF tip :
         {QPointF(-7, -9), QPointF(-3, -14), QPointF(2, -16), QPointF(7, -11)}) {
        branches.moveTo({});
        branches.quadTo({tip.x(), tip.y() / 4}, tip);
        branches.moveTo(tip.x() * 0.85, tip.y() / 2);
        branches.quadTo({tip.x() * 0.85 + 2.6, tip.y() * 0.55},
                        {tip.x() * 0.85 + 2.6, tip.y() * 0.78});
    }
    m_painter.strokePath(branches, roundPen(lit(colour), 1.5));
}

void Landscape::lanterns(QPointF from, QPointF to, int count)
{
    const auto placeAt = [&](qreal t) {
        return from + (to - from) * t + QPointF(0, 0.3 * t * (1 - t));
    };
    QPainterPath string(pointAt(from));
    string.quadTo(pointAt((from + to) / 2 + QPointF(0, 0.15)), pointAt(to));
    m_painter.strokePath(string, QPen(lit(0x6b4a3a), 0.22 * m_unit));
    for (int lantern = 0; lantern < count; ++lantern) {
        const Local local(*this, placeAt((lantern + 0.5) / count), 1);
        glow({0, 3}, 8, withAlpha(0xff9a4a, m_isNight ? 0.45 : 0));
        fillRounded(m_painter, {-1.1, 0.4, 2.2, 5.2}, 0.3, QColor(0xf2b632));
        m_painter.fillRect(QRectF(-0.2, 0, 0.4, 8), QColor(0xf2b632));
        blob({0, 3}, 2.7, 2.1, QColor(0xe5392f));
        blob({0, 3}, 1.3, 2.1, QColor(0xf8624a));
    }
}

} // namespace lian

#include "views/art/Landscape.h"

#include <array>
#include <cmath>
#include <numbers>

// The sky and the ground. What stands on them is in LandscapeFigures.cpp.
namespace lian {

QPointF Landscape::Ridge::at(qreal x) const
{
    const qreal angle = 2 * std::numbers::pi * (x * waves + shift);
    return {x, level - swell * (std::sin(angle) + 0.3 * std::sin(2.3 * angle + 1))};
}

Landscape::Local::Local(const Landscape &landscape, QPointF place, qreal size)
    : PainterState(landscape.m_painter)
{
    landscape.m_painter.translate(landscape.pointAt(place));
    landscape.m_painter.scale(size * landscape.m_unit, size * landscape.m_unit);
}

Landscape::Landscape(QPainter &painter, const QRectF &rect, bool isNight)
    : m_painter(painter)
    , m_rect(rect)
    , m_isNight(isNight)
    , m_unit(std::min(std::sqrt(rect.width() * rect.height() / 1.6), rect.height() * 1.3) / 100)
{
}

QPointF Landscape::pointAt(QPointF place) const
{
    return m_rect.topLeft() + QPointF(place.x() * m_rect.width(), place.y() * m_rect.height());
}

QColor Landscape::lit(QRgb colour) const
{
    return m_isNight ? mixed(colour, 0x121a3d, 0.66) : colour;
}

qreal Landscape::chance()
{
    return m_random.below(1000) / 1000.0;
}

void Landscape::blob(QPointF centre, qreal across, qreal down, const QBrush &brush)
{
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(brush);
    m_painter.drawEllipse(centre, across, down);
}

void Landscape::glow(QPointF centre, qreal radius, const QColor &colour)
{
    QRadialGradient light(centre, radius);
    light.setStops({{0, colour}, {1, withAlpha(colour, 0)}});
    blob(centre, radius, radius, light);
}

QLinearGradient Landscape::fade(qreal fromLevel, const QColor &top, const QColor &bottom) const
{
    QLinearGradient gradient(pointAt({0, fromLevel}), m_rect.bottomLeft());
    gradient.setStops({{0, top}, {1, bottom}});
    return gradient;
}

void Landscape::sky(QRgb top, QRgb horizon, QPointF sun, QRgb sunColour)
{
    QLinearGradient air(m_rect.topLeft(), pointAt({0, 0.7}));
    air.setStops({{0, m_isNight ? mixed(top, 0x090d26, 0.9) : top},
                  {1, m_isNight ? mixed(horizon, 0x27295e, 0.8) : horizon}});
    m_painter.fillRect(m_rect, air);

    for (int star = 0; star < (m_isNight ? 70 : 0); ++star) {
        const qreal x = chance();
        const qreal y = chance() * 0.6;
        const Local local(*this, {x, y}, 0.1 + 0.18 * chance());
        blob({}, 1, 1, withAlpha(0xfff8dc, 0.8 - y));
    }
    const Local local(*this, sun, 1);
    glow({}, 17, withAlpha(m_isNight ? 0xdfe6ff : sunColour, m_isNight ? 0.25 : 0.7));
    blob({}, 5.5, 5.5, QColor(m_isNight ? 0xf6f0d2 : sunColour));
    if (m_isNight) {
        blob({-1.6, -1.2}, 1.2, 1.2, QColor(0xe2dbb8));
        blob({1.9, 1.6}, 0.8, 0.8, QColor(0xe2dbb8));
    }
}

void Landscape::cloud(QPointF place, qreal size, QRgb colour)
{
    const Local local(*this, place, size);
    QPainterPath path;
    path.setFillRule(Qt::WindingFill);
    path.addRoundedRect(-11, -2, 22, 5, 2.5, 2.5);
    path.addEllipse({-5, -2}, 3.6, 3.6);
    path.addEllipse({0.5, -3.2}, 5, 5);
    path.addEllipse({6, -1.2}, 3, 3);
    m_painter.fillPath(path, withAlpha(lit(colour), m_isNight ? 0.5 : 0.88));
}

void Landscape::rainbow(QPointF centre, qreal size)
{
    const Local local(*this, centre, size);
    qreal side = 70;
    for (const QRgb colour : {0xff7b7b, 0xffb85c, 0xfff07a, 0x86e08a, 0x74b6ff, 0xb692f6}) {
        drawRing(m_painter, squareAround({}, side),
                 QPen(withAlpha(colour, m_isNight ? 0 : 0.6), 1.6));
        side -= 3.2;
    }
}

void Landscape::aurora(const Ridge &ridge, QRgb colour)
{
    constexpr int rays = 140;
    for (int ray = 0; ray < rays; ++ray) {
        const QPointF foot = pointAt(ridge.at((ray + 0.5) / rays));
        const qreal height = m_unit * (17 + 5 * std::sin(ray * 0.45));
        QLinearGradient light(foot, foot - QPointF(0, height));
        light.setStops(
            {{0, withAlpha(colour, 0)}, {0.12, withAlpha(colour, 0.3)}, {1, withAlpha(colour, 0)}});
        m_painter.fillRect(QRectF(foot.x() - m_rect.width() / rays, foot.y() - height,
                                  2 * m_rect.width() / rays, height),
                           light);
    }
}

void Landscape::underwater(QRgb top, QRgb bottom)
{
    m_painter.fillRect(m_rect, fade(0, lit(top), lit(bottom)));
    for (const qreal x : {0.05, 0.3, 0.55, 0.85}) {
        m_painter.fillPath(polygonPath({{pointAt({x, 0}), pointAt({x + 0.06, 0}),
                                         pointAt({x + 0.05, 1}), pointAt({x - 0.14, 1})}}),
                           fade(0, withAlpha(lit(0xffffff), 0.22), withAlpha(Qt::white, 0)));
    }
    for (int bubble = 0; bubble < 36; ++bubble) {
        const qreal x = chance();
        const qreal y = chance();
        const Local local(*this, {x, y}, 0.4 + chance());
        drawRing(m_painter, squareAround({}, 2), QPen(withAlpha(lit(0xffffff), 0.55), 0.2));
    }
}

void Landscape::fallingLeaves(int count)
{
    constexpr std::array<QRgb, 3> colours{0xe5432f, 0xf58a2b, 0xf7c233};
    for (int leaf = 0; leaf < count; ++leaf) {
        const qreal x = chance();
        const qreal y = chance();
        const Local local(*this, {x, y}, 0.6 + 0.7 * chance());
        m_painter.rotate(360 * chance());
        m_painter.fillPath(starPath(squareAround({}, 2.6)), lit(colours[leaf % colours.size()]));
    }
}

void Landscape::birds(QPointF place)
{
    const Local local(*this, place, 1);
    QPainterPath flock;
    for (const QPointF bird : {QPointF(0, 0), QPointF(5, -2.5), QPointF(8, 1.5)}) {
        flock.moveTo(bird + QPointF(-1.6, -0.5));
        flock.quadTo(bird + QPointF(-0.6, -1), bird);
        flock.quadTo(bird + QPointF(0.6, -1), bird + QPointF(1.6, -0.5));
    }
    m_painter.strokePath(flock, roundPen(withAlpha(0x3a3f5c, m_isNight ? 0 : 0.6), 0.3));
}

void Landscape::land(const Ridge &ridge, QRgb top, QRgb bottom)
{
    constexpr int steps = 160;
    QPolygonF outline{{m_rect.bottomLeft()}};
    for (int step = 0; step <= steps; ++step)
        outline << pointAt(ridge.at(qreal(step) / steps));
    outline << m_rect.bottomRight();
    m_painter.fillPath(polygonPath(outline),
                       fade(ridge.level - ridge.swell, lit(top), lit(bottom)));
}

void Landscape::water(qreal level, QRgb top, QRgb bottom)
{
    m_painter.fillRect(QRectF(pointAt({0, level}), m_rect.bottomRight()),
                       fade(level, lit(top), lit(bottom)));
    for (int glint = 0; glint < 34; ++glint) {
        const qreal x = chance();
        const qreal depth = 0.05 + 0.95 * chance();
        const Local local(*this, {x, std::lerp(level, 1, depth)}, 0.5 + depth);
        fillRounded(m_painter, {-3, 0, 6, 0.3}, 0.15, withAlpha(lit(0xffffff), 0.3));
    }
}

void Landscape::snowPeak(QPointF top, qreal spread, QRgb rock)
{
    const qreal drop = m_rect.height() * (1 - top.y()) / m_unit;
    const Local local(*this, top, 1);
    const auto facet = [&](const QPolygonF &corners, qreal scale, const QColor &colour) {
        m_painter.fillPath(polygonPath(QTransform::fromScale(scale * spread, scale).map(corners)),
                           colour);
    };
    facet({{{0, 0}, {1, 1}, {-1, 1}}}, drop, lit(rock));
    facet({{{0, 0},
            {1, 1},
            {0.55, 0.85},
            {0.25, 1.15},
            {-0.15, 0.8},
            {-0.5, 1.1},
            {-0.7, 0.88},
            {-1, 1}}},
          drop / 5, lit(0xffffff));
    facet({{{0, 0}, {1, 1}, {0.25, 1}, {0.02, 0.4}, {0.06, 0.22}}}, drop,
          withAlpha(0x2a3f86, 0.14));
}

void Landscape::karst(QPointF top, qreal size, QRgb colour)
{
    const qreal drop = m_rect.height() * (1 - top.y()) / m_unit / size;
    const Local local(*this, top, size);
    QPainterPath hill({-24, drop});
    hill.cubicTo(-10, drop / 2, -11, 0, 0, 0);
    hill.cubicTo(9, 0, 9, drop / 2, 24, drop);
    QLinearGradient mist(0, 0, 0, drop * 0.7);
    mist.setStops({{0, lit(colour)}, {1, withAlpha(lit(colour), 0.15)}});
    m_painter.fillPath(hill, mist);
}

void Landscape::rampart(const Ridge &ridge, qreal size, QRgb stone,
                        std::initializer_list<qreal> towers)
{
    const auto merlons = static_cast<int>(m_rect.width() / (1.8 * size * m_unit));
    const QPointF up(0, -size * m_unit);
    QPolygonF outline;
    for (int merlon = 0; merlon < merlons; ++merlon) {
        const qreal height = merlon % 2 == 0 ? 4.6 : 3.4;
        for (const int side : {merlon, merlon + 1})
            outline << pointAt(ridge.at(qreal(side) / merlons)) + up * height;
    }
    for (int side = merlons; side >= 0; --side)
        outline << pointAt(ridge.at(qreal(side) / merlons)) - up;
    m_painter.fillPath(polygonPath(outline), lit(stone));

    for (const qreal x : towers) {
        const Local local(*this, ridge.at(x), size);
        m_painter.fillRect(QRectF(-4.5, -11, 9, 13), lit(stone).darker(112));
        window({-2.8, -8.4, 1.8, 3});
        window({1, -8.4, 1.8, 3});
        roof(-10.6, 6.8, 3.6, 0x8f3b34);
    }
}

void Landscape::flowers(qreal level, int count)
{
    constexpr std::array<QRgb, 4> colours{0xffffff, 0xffe066, 0xff9fc0, 0xc9b2ff};
    for (int flower = 0; flower < count; ++flower) {
        const qreal x = chance();
        const qreal nearness = chance();
        const Local local(*this, {x, std::lerp(level, 1, nearness)}, 0.4 + 0.5 * nearness);
        for (int petal = 0; petal < 5; ++petal) {
            m_painter.rotate(72);
            blob({0, 1}, 0.7, 0.8, lit(colours[flower % colours.size()]));
        }
        blob({}, 0.55, 0.55, lit(0xf59f1c));
    }
}

void Landscape::snowfall(int count)
{
    for (int flake = 0; flake < count; ++flake) {
        const qreal x = chance();
        const qreal y = chance();
        const Local local(*this, {x, y}, 0.15 + 0.3 * chance());
        blob({}, 1, 1, withAlpha(Qt::white, m_isNight ? 0.35 : 0.7));
    }
}

} // namespace lian

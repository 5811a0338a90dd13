#pragma once

#include "core/Random.h"
#include "views/art/Canvas.h"

namespace lian {

/// The parts that sceneries are put together from, painted back to front.
///
/// A place is a share of the picture's width and height, so a scenery suits any shape of window.
/// A size of 1 is an object's usual one. Colours are given as by day, and are dimmed by night.
class Landscape
{
public:
    /// A skyline of gentle waves.
    struct Ridge
    {
        qreal level = 0;
        qreal swell = 0;
        qreal waves = 1;
        qreal shift = 0;

        QPointF at(qreal x) const;
    };

    Landscape(QPainter &painter, const QRectF &rect, bool isNight);

    /// With the sun, or with the moon and the stars.
    void sky(QRgb top, QRgb horizon, QPointF sun, QRgb sunColour = 0xfff2a8);
    void cloud(QPointF place, qreal size, QRgb colour = 0xffffff);
    void rainbow(QPointF centre, qreal size);
    /// A curtain of light along the ridge.
    void aurora(const Ridge &ridge, QRgb colour);
    /// In place of a sky.
    void underwater(QRgb top, QRgb bottom);
    void birds(QPointF place);
    void balloon(QPointF place, qreal size, QRgb colour);

    void land(const Ridge &ridge, QRgb top, QRgb bottom);
    void water(qreal level, QRgb top, QRgb bottom);
    /// Each reaches from its top to the foot of the picture.
    void snowPeak(QPointF top, qreal spread, QRgb rock);
    void karst(QPointF top, qreal size, QRgb colour);

    // These stand on their place.
    void tree(QPointF place, qreal size, QRgb leaves, QRgb fruit);
    void pine(QPointF place, qreal size, QRgb colour);
    void palm(QPointF place, qreal size);
    void mushroom(QPointF place, qreal size);
    void lotus(QPointF place, qreal size, bool isInBloom);
    void koi(QPointF place, qreal degrees, QRgb colour);
    void house(QPointF place, qreal size);
    void pagoda(QPointF place, qreal size, int storeys);
    void bridge(QPointF place, qreal size);
    void camel(QPointF place, qreal size);
    void igloo(QPointF place, qreal size);
    void hall(QPointF place, qreal size);
    /// It reaches the top of the picture.
    void bamboo(QPointF place, qreal size, QRgb colour);
    void coral(QPointF place, qreal size, QRgb colour);

    void lanterns(QPointF from, QPointF to, int count);
    /// Along the ridge, with a tower at each of those shares of the width.
    void rampart(const Ridge &ridge, qreal size, QRgb stone, std::initializer_list<qreal> towers);
    /// Strewn over the picture below `level`.
    void flowers(qreal level, int count);
    void snowfall(int count);
    void fallingLeaves(int count);

private:
    /// Until the end of the scope, the painter's origin is the place, and its unit an object's.
    class Local : PainterState
    {
    public:
        Local(const Landscape &landscape, QPointF place, qreal size);
    };

    QPointF pointAt(QPointF place) const;
    QColor lit(QRgb colour) const;
    qreal chance();
    void blob(QPointF centre, qreal across, qreal down, const QBrush &brush);
    void glow(QPointF centre, qreal radius, const QColor &colour);
    void roof(qreal eaves, qreal halfWidth, qreal height, QRgb colour);
    void window(const QRectF &rect);
    QLinearGradient fade(qreal fromLevel, const QColor &top, const QColor &bottom) const;

    QPainter &m_painter;
    QRectF m_rect;
    bool m_isNight;
    qreal m_unit;
    Random m_random{11}; ///< So that a scenery is the same every time.
};

} // namespace lian

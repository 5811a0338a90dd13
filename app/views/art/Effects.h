#pragma once

#include <QtGlobal>

class QColor;
class QFont;
class QImage;
class QLineF;
class QPainter;
class QPointF;
class QPolygonF;
class QRectF;
class QString;

// One frame of each effect. `unit` is a tile's width, and `t` runs from 0 to 1.

namespace lian {

/// Made once for an effect, as outlining is too slow for every frame. The font's size is in pixels.
QImage outlinedText(const QString &text, const QFont &font, const QColor &fill,
                    const QColor &outline, qreal pixelRatio);

/// Shoots from one tile to the other, glows and fades. It is whole and bright at t = 0.5.
void paintLinkPath(QPainter &painter, const QPolygonF &points, qreal unit, qreal t);
/// A dotted way with its turns counted, in red from the third on.
void paintCountedPath(QPainter &painter, const QPolygonF &points, qreal unit, qreal t);
/// A ring and a scatter of stars where a tile was. It reaches `unit` from the centre.
void paintPop(QPainter &painter, QPointF centre, qreal unit, const QColor &colour, qreal t);
/// A word that springs up, stays a moment and fades.
void paintPraise(QPainter &painter, QPointF centre, const QImage &word, qreal t);
/// Points at `tip` from below and to the right, and taps. It is at rest at t = 1.
void paintHand(QPainter &painter, QPointF tip, qreal unit, qreal t);
/// A broken line with a cross on it.
void paintBlockedLink(QPainter &painter, const QLineF &line, qreal unit, qreal t);
/// The points that were scored, floating up.
void paintPoints(QPainter &painter, QPointF origin, qreal unit, const QImage &points, qreal t);
void paintBlast(QPainter &painter, const QRectF &area, qreal t);
void paintConfetti(QPainter &painter, const QRectF &area, qreal t);

} // namespace lian

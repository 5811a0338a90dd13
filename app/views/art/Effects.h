#pragma once

#include <QtGlobal>

class QLineF;
class QPainter;
class QPointF;
class QPolygonF;
class QRectF;
class QString;

// One frame of each of Link's effects. `unit` is a tile's width, and `t` runs from 0 to 1.

namespace lian {

/// Shoots from one tile to the other, glows and fades. It is whole and bright at t = 0.5.
void paintLinkPath(QPainter &painter, const QPolygonF &points, qreal unit, qreal t);
/// A broken line with a cross on it.
void paintBlockedLink(QPainter &painter, const QLineF &line, qreal unit, qreal t);
/// The points that were scored, floating up, and larger the longer the combo.
void paintPoints(QPainter &painter, QPointF origin, qreal unit, const QString &text, int combo,
                 qreal t);
void paintBlast(QPainter &painter, const QRectF &area, qreal t);
void paintConfetti(QPainter &painter, const QRectF &area, qreal t);

} // namespace lian

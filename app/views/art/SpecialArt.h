#pragma once

#include <QtGlobal>

class QPainter;
class QRectF;

// What sets the special cells apart. Each differs in shape, so none needs colour to be known.

namespace lian {

// These go on the top of a block.
void paintKey(QPainter &painter, const QRectF &top);
void paintPadlock(QPainter &painter, const QRectF &top);
void paintTileBack(QPainter &painter, const QRectF &top);

// These go over a whole tile.
void paintIce(QPainter &painter, const QRectF &cell);
void paintClockBadge(QPainter &painter, const QRectF &cell);
void paintStarBadge(QPainter &painter, const QRectF &cell);

/// One frame of ice that breaks, for `t` from 0 to 1. It keeps within a cell of the tile.
void paintShards(QPainter &painter, const QRectF &cell, qreal t);

} // namespace lian

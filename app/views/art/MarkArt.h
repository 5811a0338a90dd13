#pragma once

#include "models/GomokuModel.h"

#include <QColor>

class QPainter;
class QRectF;

namespace lian {

/// In ink, on the stone or else on a square slip of paper. It uses the painter's font.
void paintAuthorsMark(QPainter &painter, const QRectF &cell, const records::Mark &mark,
                      gomoku::Stone stone, const QColor &paper = {0xfb, 0xf3, 0xdc, 235});

/// A small blue diamond, so that it is like neither a label nor a stone: solid for the main line
/// and hollow for a variation, and orange for a move known from another line. It moves to the
/// corner of a point that is `isShared` with a mark.
void paintBranchMark(QPainter &painter, const QRectF &cell, Branch branch, bool isShared);

/// A band under the stones from one cell to the other. A four's edge is solid, a three's dashed and
/// a two's dotted, so that they differ in more than colour.
void paintRow(QPainter &painter, const QRectF &from, const QRectF &to, review::Row::Kind kind);

/// A blue wash, which joins those of the cells around it.
void paintZoneCell(QPainter &painter, const QRectF &cell);

/// A blue frame, from the cell at one corner to that at the other.
void paintArea(QPainter &painter, const QRectF &from, const QRectF &to);

} // namespace lian

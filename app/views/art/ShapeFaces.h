#pragma once

#include <QString>

class QPainter;
class QRectF;

namespace lian {

// Fourteen outlines, each solid, hollow and striped. They need no font, and no colour vision.
// `face` counts from 0.

void paintShapeFace(QPainter &painter, const QRectF &area, int face);
QString shapeFaceName(int face);

} // namespace lian

#pragma once

class QPainter;
class QRectF;

namespace lian {

/// Gold if it is earned, and otherwise a faint hollow.
void paintStar(QPainter &painter, const QRectF &square, bool isEarned);

} // namespace lian

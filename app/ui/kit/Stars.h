#pragma once

class QPainter;
class QPalette;
class QRectF;

namespace lian {

/// Three stars in the middle of `rect`: the earned ones solid, the rest hollow.
void paintStars(QPainter &painter, const QRectF &rect, int earned, const QPalette &palette);

} // namespace lian

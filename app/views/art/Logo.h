#pragma once

class QPainter;
class QRectF;

namespace lian {

/// The application's icon: a black stone linked to a white one by a path with two turns.
void paintLogo(QPainter &painter, const QRectF &square);

} // namespace lian

#pragma once

#include "storage/Appearance.h"

#include <QColor>

class QPainter;
class QRectF;

namespace lian {

/// Fills the rectangle. Its detail keeps to the sides and the foot, where few tiles lie.
void paintScenery(QPainter &painter, const QRectF &rect, Scenery scenery, bool isNight);
/// For the buttons and the road that lie on it. White can be read on it.
QColor accentOf(Scenery scenery);

} // namespace lian

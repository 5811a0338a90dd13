#pragma once

#include <QString>

class QPainter;
class QRectF;

namespace lian {

// The 42 faces of a mahjong set: three suits of nine, winds, dragons, seasons and flowers.
// `face` counts from 0.

void paintMahjongFace(QPainter &painter, const QRectF &area, int face);
QString mahjongFaceName(int face);

} // namespace lian

#pragma once

#include "storage/Appearance.h"

#include <QString>

class QPainter;
class QRectF;

// The pictures of each tile set. They count from 0, and a Deck gives them to the kinds.
namespace lian {

/// At least link::faceCount.
int pictureCount(TileSet set);

/// `wanted`, or a painted set if it needs the colour emoji font and the system has none.
TileSet usableTileSet(TileSet wanted);

void paintFace(QPainter &painter, const QRectF &area, TileSet set, int picture);

/// What a screen reader calls it. In translations each list of names keeps its order, and ", "
/// between the names.
QString faceName(TileSet set, int picture);

} // namespace lian

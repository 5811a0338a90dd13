#pragma once

#include "storage/Appearance.h"

#include <QString>

class QPainter;
class QRectF;

namespace lian {

inline constexpr int facesPerSet = 42;

/// `wanted`, or a painted set if it needs the colour emoji font and the system has none.
TileSet usableTileSet(TileSet wanted);

/// Kinds count from 1. Past facesPerSet, which only a hand-written board reaches, the faces come
/// round again with a number in the corner.
void paintFace(QPainter &painter, const QRectF &area, TileSet set, int kind);

/// What a screen reader calls the face. In translations each list of names keeps its order, and
/// ", " between the names.
QString faceName(TileSet set, int kind);

} // namespace lian

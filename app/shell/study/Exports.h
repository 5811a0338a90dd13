#pragma once

#include "gomoku/GameState.h"
#include "storage/Appearance.h"
#include "storage/DocumentFile.h"

#include <QImage>

// A Gomoku position as other programs take it.

namespace lian {

/// With its moves numbered.
QImage diagramOf(const gomoku::GameState &state, BoardSkin skin);
Savable savableDiagram(const gomoku::GameState &state, BoardSkin skin);

void copyMoves(const gomoku::GameState &state);

} // namespace lian

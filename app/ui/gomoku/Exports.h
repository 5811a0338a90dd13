#pragma once

#include "models/GomokuModel.h"
#include "storage/Appearance.h"
#include "storage/DocumentFile.h"

#include <QImage>

// A Gomoku position as other programs take it.

namespace lian {

/// With its moves numbered.
QImage diagramOf(const gomoku::GameState &state, BoardSkin skin, const GomokuMarks &marks = {});
Savable savableDiagram(const gomoku::GameState &state, BoardSkin skin,
                       const GomokuMarks &marks = {});

void copyMoves(const gomoku::GameState &state);

} // namespace lian

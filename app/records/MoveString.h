#pragma once

#include "records/Collector.h"

// Moves as people paste them: "h8i9g7", "1. H8 I9 2. G7", or a PlayOK game with its tags.

namespace lian::records {

/// Whether the text begins like that.
bool isMoveString(QStringView text);
/// On a board of `boardSize`, or on a larger one if a point needs it.
Fault readMoveString(const QString &text, int boardSize, Collector &games);

} // namespace lian::records

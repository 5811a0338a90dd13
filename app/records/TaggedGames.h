#pragma once

#include "records/Collector.h"

// Games in the manner of chess's PGN, as PlayOK, Kurnik and tournament sites write them.

namespace lian::records {

/// Whether the text begins with a tag, or is moves with a choice of colour or a result among them.
bool isTaggedGames(QStringView text);
Fault readTaggedGames(const QString &text, int boardSize, Collector &games);

} // namespace lian::records

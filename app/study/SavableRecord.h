#pragma once

#include "gomoku/Record.h"
#include "storage/DocumentFile.h"

#include <memory>

namespace lian {

using SharedRecord = std::shared_ptr<const gomoku::Record>;

/// With no origin, and nobody to tell. `encoding` is for a RenLib book.
Savable savableRecord(const SharedRecord &record, const QString &encoding = {});

/// Makes one game's savable write its whole collection, as SGF. That game is among `games`.
Savable savableWithin(Savable game, std::vector<SharedRecord> games);

} // namespace lian

#pragma once

#include "gomoku/Record.h"
#include "storage/DocumentFile.h"

namespace lian {

/// A record that has no file yet.
Savable savableRecord(gomoku::Record record);

} // namespace lian

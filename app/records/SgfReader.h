#pragma once

#include "records/Collector.h"
#include "records/Decoder.h"

namespace lian::records {

/// Whether a game begins near the start of the text.
bool isSgf(QStringView text);
/// Precondition: isSgf(text.characters).
Fault readSgf(const Text &text, Collector &games);

} // namespace lian::records

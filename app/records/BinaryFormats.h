#pragma once

#include "records/Collector.h"
#include "records/Decoder.h"

// RenLib's two formats: .lib, a tree with comments, and .pos, one line. Both are 15 x 15.

namespace lian::records {

/// The oldest libraries have no header, and are known only by their name.
bool isRenLib(const QByteArray &bytes, bool isNamedLib);
Fault readRenLib(const QByteArray &bytes, Decoder &decoder, Collector &games);

bool hasPosLength(const QByteArray &bytes);
Fault readPos(const QByteArray &bytes, Collector &games);

} // namespace lian::records

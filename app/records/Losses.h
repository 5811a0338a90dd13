#pragma once

#include "records/RecordFile.h"

// What writing would lose, as a translated sentence. It is empty if nothing would be lost.

namespace lian::records {

/// What the format cannot hold of these games.
QString omissionFrom(Format format, std::span<const gomoku::Record> games);

/// What a file with these bytes would lose if it were read, and written again in that format.
QString lossOnRewriting(const QByteArray &bytes, Format format);

} // namespace lian::records

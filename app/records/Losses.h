#pragma once

#include "records/RecordFile.h"

// What writing would lose, as a translated sentence. It is empty if nothing would be lost.

namespace lian::records {

/// What the format cannot hold of these games.
QString omissionFrom(Format format, std::span<const gomoku::Record> games);

/// How a file would be written again.
struct Rewriting
{
    QString encoding; ///< Of a RenLib book.
    bool keepsEveryGame = false;
};

/// What a file would lose if it were read, and written unedited in that format. Empty if nothing.
QString lossOnRewriting(const QByteArray &bytes, Format format, const Rewriting &how = {});

} // namespace lian::records

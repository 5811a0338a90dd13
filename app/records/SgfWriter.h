#pragma once

#include "gomoku/Record.h"

#include <QByteArray>

#include <span>

namespace lian::records {

/// UTF-8.
QByteArray writeSgf(std::span<const gomoku::Record> games);

/// "NAME[text]" with its escapes, or nothing for an empty text.
QByteArray sgfProperty(const char *name, std::string_view text);
/// "B+R"
QByteArray sgfResult(gomoku::RecordResult result);

} // namespace lian::records

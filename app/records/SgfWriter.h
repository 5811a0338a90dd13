#pragma once

#include "gomoku/Record.h"

#include <QByteArray>

#include <span>

namespace lian::records {

/// UTF-8.
QByteArray writeSgf(std::span<const gomoku::Record> games);

} // namespace lian::records

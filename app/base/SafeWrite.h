#pragma once

#include <QString>

#include <optional>

namespace lian {

/// Why a write failed, in the system's words. Empty if it did not.
using WriteError = std::optional<QString>;

/// Gives the file these bytes, or else leaves it as it was. Every file that Lian replaces goes
/// through here. It waits for the disk, so the window's thread never calls it.
[[nodiscard]] WriteError writeSafely(const QString &path, QByteArrayView bytes);

/// Waits until what has been appended to the file would outlast a power cut.
[[nodiscard]] WriteError syncToDisk(const QString &path);

} // namespace lian

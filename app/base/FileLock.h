#pragma once

#include "base/SafeWrite.h"

#include <QLockFile>

#include <chrono>
#include <functional>

namespace lian {

/// Keeps other running copies of Lian from a file, from acquire() until it is destroyed.
class FileLock
{
public:
    explicit FileLock(const QString &guardedPath);

    /// False only if a running copy has the file. Where no lock can be made nothing can be written
    /// either, and the write says why. Call it again to renew a lock that has been deleted.
    [[nodiscard]] bool acquire(std::chrono::milliseconds patience = {});

    /// It was made, and has been neither deleted nor replaced.
    bool isHeld() const;

private:
    QLockFile m_lock;
};

/// Runs a write that reads the file first, while no other running copy can change it.
WriteError whileLocked(const QString &path, const std::function<WriteError()> &write);

} // namespace lian

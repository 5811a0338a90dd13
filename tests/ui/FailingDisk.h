#pragma once

#include <QString>

namespace lian::test {

enum class WriteStep { Open, Write, Flush, Rename };

/// While it lives, that step fails for every file under the folder. It stands in for the C
/// library's calls, so it catches a write by any route. Linux only.
class FailingDisk
{
public:
    FailingDisk(const QString &folder, WriteStep step);
    ~FailingDisk();

private:
    Q_DISABLE_COPY_MOVE(FailingDisk)
};

} // namespace lian::test

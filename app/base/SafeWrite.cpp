#include "base/SafeWrite.h"

#include <QFileInfo>
#include <QSaveFile>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

namespace lian {

namespace {

WriteError fill(QFileDevice &file, QByteArrayView bytes)
{
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered))
        return file.errorString();
    // A disk that fills up takes what fits without complaint, and refuses only the next write.
    while (!bytes.isEmpty()) {
        const qint64 written = file.write(bytes.data(), bytes.size());
        if (written <= 0)
            return file.errorString();
        bytes = bytes.sliced(written);
    }
    return file.flush() ? WriteError() : file.errorString();
}

/// A network disk or a quota may refuse the bytes only now.
WriteError syncOpenFile(const QFileDevice &file)
{
#ifdef Q_OS_WIN
    const bool isSynced = _commit(file.handle()) == 0;
#else
    const bool isSynced = fsync(file.handle()) == 0 || errno == EINVAL || errno == ENOTSUP;
#endif
    return isSynced ? WriteError() : qt_error_string();
}

} // namespace

WriteError writeSafely(const QString &path, QByteArrayView bytes)
{
    // A device or a pipe has nothing to lose, and must not be replaced by a file.
    if (const QFileInfo target(path); target.exists() && !target.isFile()) {
        QFile device(path);
        return fill(device, bytes);
    }

    // commit() flushes and syncs too, but renames the file even if either fails.
    QSaveFile file(path);
    if (WriteError error = fill(file, bytes))
        return error;
    if (WriteError error = syncOpenFile(file))
        return error;
    return file.commit() ? WriteError() : file.errorString();
}

WriteError syncToDisk(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::Append | QIODevice::ExistingOnly) ? syncOpenFile(file)
                                                                  : file.errorString();
}

} // namespace lian

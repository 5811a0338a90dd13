#include "base/FileLock.h"

#include <QCoreApplication>
#include <QFile>

namespace lian {

FileLock::FileLock(const QString &guardedPath)
    : m_lock(guardedPath + ".lock")
{
    m_lock.setStaleLockTime(0); // A lock never goes stale by age: a game may last days.
}

bool FileLock::acquire(std::chrono::milliseconds patience)
{
    if (m_lock.isLocked() && QFile::exists(m_lock.fileName()))
        return isHeld();
    m_lock.unlock();
    if (m_lock.tryLock(patience) || m_lock.error() != QLockFile::LockFailedError)
        return true;
    // Qt trusts the lock file's content, which a power cut can leave empty. So try to remove the
    // file: that fails while a process holds it.
    return m_lock.removeStaleLockFile() && m_lock.tryLock();
}

bool FileLock::isHeld() const
{
    qint64 owner = 0;
    return m_lock.isLocked() && QFile::exists(m_lock.fileName())
           && (!m_lock.getLockInfo(&owner, nullptr, nullptr)
               || owner == QCoreApplication::applicationPid());
}

WriteError whileLocked(const QString &path, const std::function<WriteError()> &write)
{
    FileLock lock(path);
    if (!lock.acquire(std::chrono::seconds(2)))
        return QCoreApplication::translate("FileLock", "another copy of Lian is using the file");
    return write();
}

} // namespace lian

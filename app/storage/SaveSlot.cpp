#include "storage/SaveSlot.h"

namespace lian {

SaveSlot::SaveSlot(DataFolder &folder, const QString &game)
    : m_folder(folder)
    , m_pattern(game + "-*.json")
{
    const QStringList newestFirst = folder.dir().entryList({m_pattern}, QDir::Files, QDir::Time);
    for (const QString &name : newestFirst) {
        if (claim(name))
            return;
    }
    int number = 1;
    while (!claim(QStringLiteral("%1-%2.json").arg(game).arg(number)))
        ++number;
}

SaveSlot::~SaveSlot()
{
    m_folder.flush(); // The last write must come before the lock goes.
}

bool SaveSlot::claim(const QString &name)
{
    m_name = name;
    m_lock = std::make_unique<QLockFile>(m_folder.dir().filePath(name + ".lock"));
    m_lock->setStaleLockTime(0); // A lock is stale when its process is gone, however old it is.
    // Where no lock can be made nothing can be written either, and the game can still be read.
    return m_lock->tryLock() || m_lock->error() != QLockFile::LockFailedError;
}

} // namespace lian

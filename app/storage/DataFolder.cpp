#include "storage/DataFolder.h"

#include "base/FileLock.h"

#include <QJsonDocument>

namespace lian {

DataFolder::DataFolder(const QString &path, QObject *parent)
    : QObject(parent)
    , m_path(QDir(path).absolutePath())
{
}

void DataFolder::create() const
{
    // Private, as a saved network game holds its join code and token.
    if (QDir().mkpath(m_path))
        QFile::setPermissions(m_path, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
}

void DataFolder::remove(const QString &name)
{
    m_writes.replace(name, [this, name] { return removeNow(name); });
}

WriteError DataFolder::removeNow(const QString &name)
{
    QFile file(dir().filePath(name));
    return isStuck(name) || !file.exists() || file.remove() ? WriteError() : file.errorString();
}

std::optional<QJsonObject> DataFolder::read(const QString &name, int newestVersion)
{
    QFile file(dir().filePath(name));
    if (!file.exists())
        return std::nullopt;
    if (file.size() > maxFileSize || !file.open(QIODevice::ReadOnly)) {
        setAside(name, Fault::Unreadable);
        return std::nullopt;
    }
    QJsonObject json = QJsonDocument::fromJson(file.readAll()).object();
    file.close();

    const int version = json["version"].toInt();
    if (version >= 1 && version <= newestVersion)
        return json;
    setAside(name, version > newestVersion ? Fault::Newer : Fault::Damaged);
    return std::nullopt;
}

WriteError DataFolder::write(const QString &name, int version, QJsonObject json)
{
    if (isStuck(name))
        return tr("%1 is in the way").arg(name);
    json["version"] = version;
    const QByteArray bytes = QJsonDocument(json).toJson(QJsonDocument::Compact);
    if (bytes.size() > maxFileSize)
        return tr("%1 would be too large").arg(name);

    create();
    const QFileInfo file(dir().filePath(name));
    QDir().mkpath(file.path());
    return writeSafely(file.filePath(), bytes);
}

void DataFolder::appendLocked(const QString &name, WriteQueue::Write write)
{
    m_writes.append(name, [this, name, write = std::move(write)] {
        create();
        return whileLocked(dir().filePath(name), write);
    });
}

void DataFolder::setAside(const QString &name, Fault fault)
{
    if (isStuck(name))
        return;
    const auto nameAside = [&](int number) { return name + ".kept-" + QString::number(number); };
    int number = 1;
    while (dir().exists(nameAside(number)))
        ++number;

    const bool renamed = dir().rename(name, nameAside(number));
    if (!renamed) {
        const QMutexLocker locker(&m_mutex);
        m_stuck.insert(name);
    }
    const QString path = dir().filePath(renamed ? nameAside(number) : name);
    QMetaObject::invokeMethod(
        this, [this, path, fault] { emit fileSetAside(path, fault); }, Qt::QueuedConnection);
}

bool DataFolder::reserve(const QString &name)
{
    const QMutexLocker locker(&m_mutex);
    const bool isFree = !m_reserved.contains(name);
    m_reserved.insert(name);
    return isFree;
}

void DataFolder::release(const QString &name)
{
    const QMutexLocker locker(&m_mutex);
    m_reserved.remove(name);
}

bool DataFolder::isStuck(const QString &name)
{
    const QMutexLocker locker(&m_mutex);
    return m_stuck.contains(name);
}

} // namespace lian

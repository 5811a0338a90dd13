#include "storage/DataFolder.h"

#include <QJsonDocument>
#include <QLockFile>
#include <QSaveFile>

namespace lian {

DataFolder::DataFolder(const QString &path, QObject *parent)
    : QObject(parent)
    , m_path(path)
{
    m_writer.setMaxThreadCount(1);
    QDir().mkpath(path); // If this fails, so does the first write, which reports it.
}

DataFolder::~DataFolder()
{
    flush();
}

void DataFolder::remove(const QString &name)
{
    m_writer.start([this, name] {
        if (!isStuck(name))
            dir().remove(name);
    });
}

void DataFolder::flush()
{
    m_writer.waitForDone();
}

std::optional<QJsonObject> DataFolder::read(const QString &name, int newestVersion)
{
    QFile file(dir().filePath(name));
    if (!file.exists())
        return std::nullopt;
    if (!file.open(QIODevice::ReadOnly)) {
        setAside(name, Fault::Unreadable);
        return std::nullopt;
    }
    QJsonObject json = QJsonDocument::fromJson(file.read(maxFileSize)).object();
    file.close();

    const int version = json["version"].toInt();
    if (version >= 1 && version <= newestVersion)
        return json;
    setAside(name, version > newestVersion ? Fault::Newer : Fault::Damaged);
    return std::nullopt;
}

void DataFolder::write(const QString &name, int version, QJsonObject json)
{
    if (isStuck(name)) {
        reportFailure(tr("%1 is in the way").arg(name));
        return;
    }
    json["version"] = version;
    QDir().mkpath(m_path);
    QSaveFile file(dir().filePath(name));
    if (!file.open(QIODevice::WriteOnly)
        || file.write(QJsonDocument(json).toJson(QJsonDocument::Compact)) < 0 || !file.commit())
        reportFailure(file.errorString());
}

void DataFolder::startLocked(const QString &name, std::function<void()> job)
{
    m_writer.start([this, name, job = std::move(job)] {
        // This waits for another copy, which holds the lock for one write. It fails only where
        // the folder cannot be written, and then the job's own write says why.
        QLockFile lock(dir().filePath(name + ".lock"));
        lock.lock();
        job();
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
        const QMutexLocker locker(&m_stuckMutex);
        m_stuck.insert(name);
    }
    const QString path = dir().filePath(renamed ? nameAside(number) : name);
    QMetaObject::invokeMethod(
        this, [this, path, fault] { emit fileSetAside(path, fault); }, Qt::QueuedConnection);
}

bool DataFolder::isStuck(const QString &name)
{
    const QMutexLocker locker(&m_stuckMutex);
    return m_stuck.contains(name);
}

void DataFolder::reportFailure(const QString &reason)
{
    if (!m_hasFailed.test_and_set())
        emit writeFailed(m_path, reason);
}

} // namespace lian

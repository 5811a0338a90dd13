#include "base/WriteQueue.h"

namespace lian {

WriteQueue::WriteQueue(QObject *parent)
    : QObject(parent)
{
    m_thread.setMaxThreadCount(1);
    m_retry.setInterval(retryInterval);
    connect(&m_retry, &QTimer::timeout, this, &WriteQueue::start);
    connect(this, &WriteQueue::failureChanged, this,
            [this] { failure() ? m_retry.start() : m_retry.stop(); });
}

WriteQueue::~WriteQueue()
{
    flush();
}

void WriteQueue::replace(const QString &file, Write write)
{
    {
        const QMutexLocker locker(&m_mutex);
        m_backlogs[file] = std::make_shared<Backlog>();
        m_backlogs[file]->push_back(std::move(write));
    }
    start();
}

void WriteQueue::append(const QString &file, Write write)
{
    {
        const QMutexLocker locker(&m_mutex);
        m_backlogs.try_emplace(file, std::make_shared<Backlog>())
            .first->second->push_back(std::move(write));
    }
    start();
}

void WriteQueue::flush()
{
    start();
    m_thread.waitForDone();
}

WriteError WriteQueue::failure() const
{
    const QMutexLocker locker(&m_mutex);
    return m_failure;
}

void WriteQueue::start()
{
    m_thread.clear(); // A round that has not begun will take this write too.
    m_thread.start([this] { tryAll(); });
}

void WriteQueue::tryAll()
{
    QMutexLocker locker(&m_mutex);
    WriteError failure;
    // A copy, as the map may change while the mutex is released.
    for (const auto &[file, backlog] : std::map(m_backlogs)) {
        while (!backlog->empty()) {
            const Write write = backlog->front();
            locker.unlock();
            const WriteError error = write();
            locker.relock();
            if (error) {
                failure = error;
                break;
            }
            backlog->pop_front();
        }
    }
    std::erase_if(m_backlogs, [](const auto &entry) { return entry.second->empty(); });
    if (std::exchange(m_failure, failure) != failure)
        QMetaObject::invokeMethod(this, &WriteQueue::failureChanged, Qt::QueuedConnection);
}

} // namespace lian

#pragma once

#include "base/SafeWrite.h"

#include <QMutex>
#include <QObject>
#include <QThreadPool>
#include <QTimer>

#include <deque>
#include <functional>
#include <map>

namespace lian {

/// Does writes on a thread of its own. One that fails is kept, and is tried again with the next
/// write, every few seconds, and at the end.
class WriteQueue : public QObject
{
    Q_OBJECT

public:
    /// If it fails, it must be safe to run again.
    using Write = std::function<WriteError()>;

    static constexpr std::chrono::seconds retryInterval{3};

    explicit WriteQueue(QObject *parent = nullptr);
    ~WriteQueue() override;

    /// For a write of the whole file, which makes that file's waiting writes needless.
    void replace(const QString &file, Write write);
    /// For a change to the file. It runs once that file's earlier writes have succeeded.
    void append(const QString &file, Write write);

    /// Waits until every write has been tried once more.
    void flush();
    /// Why some write is still waiting, as of the last try.
    WriteError failure() const;

signals:
    /// On this object's thread.
    void failureChanged();

private:
    using Backlog = std::deque<Write>;

    void start();
    void tryAll();

    mutable QMutex m_mutex; ///< Guards the next two members.
    std::map<QString, std::shared_ptr<Backlog>> m_backlogs;
    WriteError m_failure;
    QTimer m_retry;
    QThreadPool m_thread;
};

} // namespace lian

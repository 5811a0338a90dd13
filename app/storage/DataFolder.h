#pragma once

#include "base/WriteQueue.h"

#include <QDir>
#include <QJsonObject>
#include <QSet>

#include <concepts>

namespace lian {

/// A value that is kept in a JSON file of its own. fromJson() is given any version up to
/// `version`, and returns nothing for a damaged one.
template <typename Value>
concept Stored = requires(const Value &value, const QJsonObject &json) {
    { Value::version } -> std::convertible_to<int>;
    { value.toJson() } -> std::same_as<QJsonObject>;
    { Value::fromJson(json) } -> std::same_as<std::optional<Value>>;
};

/// The folder of the user's games and scores, which nobody else may read. A file that cannot be
/// understood is renamed, and is never overwritten.
class DataFolder : public QObject
{
    Q_OBJECT

public:
    enum class Fault { Damaged, Newer, Unreadable };
    Q_ENUM(Fault)

    /// For reading and for writing. The draft of the largest record is well under it.
    static constexpr qint64 maxFileSize = 1 << 30;

    explicit DataFolder(const QString &path, QObject *parent = nullptr);

    QDir dir() const { return QDir(m_path); }
    WriteQueue &writes() { return m_writes; }

    /// Reads on the calling thread, so the window does this only before it is shown.
    template <Stored Value>
    std::optional<Value> load(const QString &name)
    {
        const std::optional<QJsonObject> json = read(name, Value::version);
        std::optional<Value> value = json ? Value::fromJson(*json) : std::nullopt;
        if (json && !value)
            setAside(name, Fault::Damaged);
        return value;
    }

    template <Stored Value>
    void save(const QString &name, Value value)
    {
        m_writes.replace(name,
                         [this, name, value = std::move(value)] { return writeNow(name, value); });
    }

    /// Changes what is on disk now, under a lock, so that two running copies keep both changes.
    /// `changed` is this copy's value after the change, which stands in for a file that has gone.
    template <Stored Value>
    void update(const QString &name, Value changed, std::function<void(Value &)> change)
    {
        appendLocked(name, [this, name, changed = std::move(changed), change = std::move(change)] {
            std::optional<Value> stored = load<Value>(name);
            if (stored)
                change(*stored);
            return writeNow(name, stored.value_or(changed));
        });
    }

    void remove(const QString &name);

    // For a write of the caller's own, on the thread of writes().

    template <Stored Value>
    WriteError writeNow(const QString &name, const Value &value)
    {
        return write(name, Value::version, value.toJson());
    }
    WriteError removeNow(const QString &name);
    /// Makes the folder if it is not there. If that fails, so does the next write.
    void create() const;

    /// Keeps a name for one of this copy's save slots, which a lock cannot tell apart. False if
    /// another has it. Any thread may.
    bool reserve(const QString &name);
    void release(const QString &name);

signals:
    /// `path` is where the file is now. Emitted from the event loop, so connecting after a load
    /// is soon enough.
    void fileSetAside(const QString &path, lian::DataFolder::Fault fault);

private:
    std::optional<QJsonObject> read(const QString &name, int newestVersion);
    WriteError write(const QString &name, int version, QJsonObject json);
    void appendLocked(const QString &name, WriteQueue::Write write);
    void setAside(const QString &name, Fault fault);
    bool isStuck(const QString &name);

    const QString m_path;
    QMutex m_mutex; ///< For the next two.
    QSet<QString> m_reserved;
    QSet<QString> m_stuck; ///< Files that could be neither understood nor renamed.
    WriteQueue m_writes; ///< Last, as its final writes use the other members.
};

} // namespace lian

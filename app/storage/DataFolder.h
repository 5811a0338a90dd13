#pragma once

#include <QDir>
#include <QJsonObject>
#include <QMutex>
#include <QObject>
#include <QSet>
#include <QThreadPool>

#include <atomic>
#include <concepts>
#include <functional>
#include <optional>

namespace lian {

/// A value that is kept in a JSON file of its own. fromJson() is given any version up to
/// `version`, and returns nothing for a damaged one.
template <typename Value>
concept Stored = requires(const Value &value, const QJsonObject &json) {
    { Value::version } -> std::convertible_to<int>;
    { value.toJson() } -> std::same_as<QJsonObject>;
    { Value::fromJson(json) } -> std::same_as<std::optional<Value>>;
};

/// The folder of the user's games and records. Writing is atomic, and is done in order on a thread
/// of its own. A file that cannot be understood is renamed, and is never overwritten.
class DataFolder : public QObject
{
    Q_OBJECT

public:
    enum class Fault { Damaged, Newer, Unreadable };
    Q_ENUM(Fault)

    static constexpr qint64 maxFileSize = 32 << 20;

    explicit DataFolder(const QString &path, QObject *parent = nullptr);
    ~DataFolder() override;

    QDir dir() const { return QDir(m_path); }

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
        m_writer.start([this, name, value = std::move(value)] {
            write(name, Value::version, value.toJson());
        });
    }

    /// Saves the file, unless another one matches the pattern. Then it removes the file instead.
    template <Stored Value>
    void saveIfAlone(const QString &name, const QString &pattern, Value value)
    {
        m_writer.start([this, name, pattern, value = std::move(value)] {
            const QStringList names = dir().entryList({pattern}, QDir::Files);
            if (names.size() == names.count(name))
                write(name, Value::version, value.toJson());
            else if (!isStuck(name))
                dir().remove(name);
        });
    }

    /// Changes what is on disk now, under a lock, so that two running copies keep both changes.
    template <Stored Value>
    void update(const QString &name, std::function<void(Value &)> change)
    {
        startLocked(name, [this, name, change = std::move(change)] {
            Value value = load<Value>(name).value_or(Value());
            change(value);
            write(name, Value::version, value.toJson());
        });
    }

    void remove(const QString &name);

    /// Waits until everything asked for has been written.
    void flush();

signals:
    /// `path` is where the file is now. Emitted from the event loop, so connecting after a load
    /// is soon enough.
    void fileSetAside(const QString &path, lian::DataFolder::Fault fault);
    /// Emitted for the first failure only.
    void writeFailed(const QString &folder, const QString &reason);

private:
    std::optional<QJsonObject> read(const QString &name, int newestVersion);
    void write(const QString &name, int version, QJsonObject json);
    void startLocked(const QString &name, std::function<void()> job);
    void setAside(const QString &name, Fault fault);
    bool isStuck(const QString &name);
    void reportFailure(const QString &reason);

    const QString m_path;
    QMutex m_stuckMutex;
    QSet<QString> m_stuck; ///< Files that could be neither understood nor renamed.
    std::atomic_flag m_hasFailed;
    QThreadPool m_writer;
};

} // namespace lian

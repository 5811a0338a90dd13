#include "storage/SaveSlot.h"

#include "base/FileLock.h"

#include <QDateTime>
#include <QUuid>

namespace lian {

/// A name and its lock. Once it is made, only the writing thread uses it.
class SaveSlot::Claim
{
public:
    Claim(DataFolder &folder, QString game, Start start)
        : m_folder(folder)
        , m_game(std::move(game))
    {
        if (start == Start::Empty) {
            m_name = QUuid::createUuid().toString();
            return;
        }
        m_folder.create(); // For the lock.
        if (std::ranges::none_of(newestFirst(), std::bind_front(&Claim::take, this)))
            takeUnused();
    }

    ~Claim() { m_folder.release(m_name); }
    Q_DISABLE_COPY_MOVE(Claim)

    const QString &name() const { return m_name; }

    bool isAlone() const
    {
        const QStringList names = newestFirst();
        return names.size() == names.count(m_name);
    }

    WriteError write(const NamedWrite &write)
    {
        renew();
        WriteError error = write(m_name);
        m_leftAs = stamp();
        return error;
    }

private:
    using Stamp = std::pair<QDateTime, qint64>;

    /// The lock goes when the folder is deleted. Another copy may have taken the name since, and
    /// may even have quit and left its game there.
    void renew()
    {
        m_folder.create();
        if (!m_lock) {
            takeUnused();
            return;
        }
        const bool hasForeignFile =
            !m_lock->isHeld() && m_folder.dir().exists(m_name) && stamp() != m_leftAs;
        if (hasForeignFile || !m_lock->acquire())
            takeUnused();
    }

    Stamp stamp() const
    {
        const QFileInfo file(m_folder.dir(), m_name);
        return {file.lastModified(), file.size()};
    }

    QStringList newestFirst() const
    {
        return m_folder.dir().entryList({m_game + "-*.json"}, QDir::Files, QDir::Time);
    }

    bool take(const QString &name)
    {
        if (!m_folder.reserve(name))
            return false;
        m_folder.release(std::exchange(m_name, name));
        m_leftAs = stamp();
        m_lock = std::make_unique<FileLock>(m_folder.dir().filePath(name));
        return m_lock->acquire();
    }

    void takeUnused()
    {
        for (int number = 1;; ++number) {
            const QString name = QStringLiteral("%1-%2.json").arg(m_game).arg(number);
            if (!m_folder.dir().exists(name) && take(name))
                return;
        }
    }

    DataFolder &m_folder;
    QString m_game;
    QString m_name;
    Stamp m_leftAs;
    std::unique_ptr<FileLock> m_lock;
};

SaveSlot::SaveSlot(DataFolder &folder, const QString &game, Start start)
    : m_folder(folder)
    , m_claim(std::make_shared<Claim>(folder, game, start))
    , m_name(m_claim->name())
{
}

SaveSlot::~SaveSlot()
{
    m_folder.writes().flush();
}

void SaveSlot::clear()
{
    post(Worth::Work, std::bind_front(&DataFolder::removeNow, &m_folder));
}

WriteQueue::Write SaveSlot::claimed(Worth worth, NamedWrite write)
{
    return [&folder = m_folder, claim = m_claim, worth, write = std::move(write)] {
        return claim->write([&](const QString &name) {
            return worth == Worth::Work || claim->isAlone() ? write(name) : folder.removeNow(name);
        });
    };
}

void SaveSlot::post(Worth worth, NamedWrite write)
{
    m_folder.writes().replace(m_name, claimed(worth, std::move(write)));
}

} // namespace lian

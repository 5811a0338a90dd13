#pragma once

#include "storage/DataFolder.h"

#include <QLockFile>

#include <memory>

namespace lian {

/// Whether anything would be lost with a save.
enum class Worth { Work, Convenience };

constexpr Worth worthOf(bool holdsWork)
{
    return holdsWork ? Worth::Work : Worth::Convenience;
}

/// The file in which this copy of Lian keeps its unfinished game of one kind. It holds the file's
/// lock, so another running copy takes another file and neither overwrites the other's game.
class SaveSlot
{
public:
    /// Takes the newest `game`-N.json that no running copy has, else an unused name.
    SaveSlot(DataFolder &folder, const QString &game);
    ~SaveSlot();

    template <Stored Value>
    std::optional<Value> load()
    {
        return m_folder.load<Value>(m_name);
    }

    /// A convenience is dropped if another copy has left a file, which it would hide at the next
    /// start.
    template <Stored Value>
    void save(Value value, Worth worth = Worth::Work)
    {
        if (worth == Worth::Work)
            m_folder.save(m_name, std::move(value));
        else
            m_folder.saveIfAlone(m_name, m_pattern, std::move(value));
    }

    void clear() { m_folder.remove(m_name); }

private:
    bool claim(const QString &name);

    DataFolder &m_folder;
    QString m_pattern;
    QString m_name;
    std::unique_ptr<QLockFile> m_lock;
};

} // namespace lian

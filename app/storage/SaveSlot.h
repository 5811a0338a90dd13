#pragma once

#include "storage/DataFolder.h"

#include <QLockFile>

#include <memory>

namespace lian {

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

    template <Stored Value>
    void save(Value value)
    {
        m_folder.save(m_name, std::move(value));
    }

    void clear() { m_folder.remove(m_name); }

private:
    bool claim(const QString &name);

    DataFolder &m_folder;
    QString m_name;
    std::unique_ptr<QLockFile> m_lock;
};

} // namespace lian

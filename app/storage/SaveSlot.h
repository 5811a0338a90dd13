#pragma once

#include "storage/DataFolder.h"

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
    enum class Start {
        Resuming, ///< With the newest `game`-N.json that no slot has, else with an unused name.
        Empty, ///< With a name that is unused at the first save.
    };

    SaveSlot(DataFolder &folder, const QString &game, Start start = Start::Resuming);
    ~SaveSlot();

    bool hasFile() const { return m_folder.dir().exists(m_name); }

    /// Call it before the first save. Any thread may.
    template <Stored Value>
    std::optional<Value> load()
    {
        return m_folder.load<Value>(m_name);
    }

    /// A save that is only a convenience is dropped if another copy has left a file. Being newer,
    /// it would hide that file at the next start.
    template <Stored Value>
    void save(Value value, Worth worth = Worth::Work)
    {
        post(worth, [&folder = m_folder, value = std::move(value)](const QString &name) {
            return folder.writeNow(name, value);
        });
    }

    /// For a game that is not being played, whose file may have been deleted meanwhile.
    template <Stored Value>
    void saveIfGone(Value value)
    {
        m_folder.writes().append(
            m_name, claimed(Worth::Work, [&folder = m_folder,
                                          value = std::move(value)](const QString &name) {
                return folder.dir().exists(name) ? WriteError() : folder.writeNow(name, value);
            }));
    }

    void clear();

private:
    class Claim;

    using NamedWrite = std::function<WriteError(const QString &name)>;

    /// `write`, under whatever name the slot holds when its turn comes.
    WriteQueue::Write claimed(Worth worth, NamedWrite write);
    void post(Worth worth, NamedWrite write);

    DataFolder &m_folder;
    std::shared_ptr<Claim> m_claim; ///< A write that is still waiting keeps it, and so the lock.
    QString m_name; ///< The one first claimed, or one that no file has.
};

} // namespace lian

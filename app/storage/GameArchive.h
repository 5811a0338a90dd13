#pragma once

#include "base/Worker.h"
#include "storage/ArchivedGame.h"
#include "storage/DataFolder.h"

#include <memory>

namespace lian {

/// The history of finished games. Each has a file of its own with a unique name, so adding one
/// costs the same however many there are, and two running copies never write the same file.
class GameArchive : public QObject
{
    Q_OBJECT

public:
    struct Entry
    {
        QString id;
        std::shared_ptr<const ArchivedGame> game;
        qint64 finishedMs = 0; ///< Since the epoch: much quicker to compare than a local time.
    };

    /// Reads nothing.
    explicit GameArchive(DataFolder &folder, QObject *parent = nullptr);

    /// Newest first: the games added in this run, and those that refresh() has found.
    const std::vector<Entry> &entries() const { return m_entries; }
    bool isLoading() const { return m_reader.isBusy(); }

    /// `key` is a random number that stays with the game. One that ends again after a take-back
    /// takes the place of its earlier ending.
    void add(ArchivedGame game, std::uint64_t key);
    void remove(const QString &id);

public slots:
    /// Reads, off the window's thread, the games that are not listed yet. Call it when the history
    /// is shown.
    void refresh();

signals:
    void changed();

private:
    void merge(const std::vector<Entry> &entries);

    DataFolder &m_folder;
    std::vector<Entry> m_entries;
    QSet<QString> m_known; ///< Listed or removed, so that a read under way brings neither back.
    Worker m_reader;
};

} // namespace lian

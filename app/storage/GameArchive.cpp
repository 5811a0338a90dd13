#include "storage/GameArchive.h"

namespace lian {
namespace {

constexpr QStringView subfolder = u"games";

QString pathOf(const QString &id)
{
    return subfolder.toString() + u'/' + id;
}

GameArchive::Entry entryFor(const QString &id, ArchivedGame game)
{
    const qint64 finishedMs = game.finished.toMSecsSinceEpoch();
    return {id, std::make_shared<const ArchivedGame>(std::move(game)), finishedMs};
}

std::vector<GameArchive::Entry> readEntries(DataFolder &folder, const QSet<QString> &known,
                                            const std::stop_token &stop)
{
    std::vector<GameArchive::Entry> entries;
    const QDir games(folder.dir().filePath(subfolder.toString()));
    for (const QString &id : games.entryList({"*.json"}, QDir::Files, QDir::Unsorted)) {
        if (stop.stop_requested() || known.contains(id))
            continue;
        if (auto game = folder.load<ArchivedGame>(pathOf(id)))
            entries.push_back(entryFor(id, *std::move(game)));
    }
    return entries;
}

} // namespace

GameArchive::GameArchive(DataFolder &folder, QObject *parent)
    : QObject(parent)
    , m_folder(folder)
{
}

void GameArchive::add(ArchivedGame game, std::uint64_t key)
{
    const QString id = QString::number(key, 16) + ".json";
    m_folder.save(pathOf(id), game);

    std::erase_if(m_entries, [&id](const Entry &entry) { return entry.id == id; });
    m_known.remove(id);
    merge({entryFor(id, std::move(game))});
}

void GameArchive::remove(const QString &id)
{
    if (std::erase_if(m_entries, [&id](const Entry &entry) { return entry.id == id; }) == 0)
        return;
    m_folder.remove(pathOf(id));
    emit changed();
}

void GameArchive::refresh()
{
    m_reader.run([&folder = m_folder, known = m_known](
                     const std::stop_token &stop) { return readEntries(folder, known, stop); },
                 [this](const std::vector<Entry> &entries) { merge(entries); });
    emit changed();
}

void GameArchive::merge(const std::vector<Entry> &entries)
{
    for (const Entry &entry : entries) {
        if (!m_known.contains(entry.id))
            m_entries.push_back(entry);
        m_known.insert(entry.id);
    }
    std::ranges::stable_sort(m_entries, std::greater(), &Entry::finishedMs);
    emit changed();
}

} // namespace lian

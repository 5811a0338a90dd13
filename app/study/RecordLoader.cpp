#include "study/RecordLoader.h"

#include <QFileInfo>

namespace lian {

namespace {

Result<LoadedGames, QString> loadBytes(const QByteArray &bytes, const records::ReadOptions &options)
{
    auto set = records::read(bytes, options);
    if (!set)
        return set.error();
    LoadedGames loaded{.namesRule = set->namesRule, .notices = set->notices};
    for (gomoku::Record &game : set->games)
        loaded.games.push_back(std::make_shared<const gomoku::Record>(std::move(game)));
    return loaded;
}

Result<LoadedGames, QString> loadFile(const QString &path, records::ReadOptions options)
{
    QFile file(path);
    const auto bytes = records::readBytes(file);
    if (!bytes)
        return bytes.error();
    options.suffix = QFileInfo(path).suffix();
    auto loaded = loadBytes(*bytes, options);
    if (loaded)
        loaded->origin = Origin::of(path, *bytes);
    return loaded;
}

} // namespace

void RecordLoader::load(const QString &path, const records::ReadOptions &options)
{
    m_worker.run([path, options](const std::stop_token &) { return loadFile(path, options); },
                 std::bind_front(&RecordLoader::report, this, path));
}

void RecordLoader::loadText(const QString &text, gomoku::Rules rules)
{
    m_worker.run(
        [text, rules](const std::stop_token &) {
            return loadBytes(text.toUtf8(), {"txt", "UTF-8", rules.size, rules.rule});
        },
        std::bind_front(&RecordLoader::report, this, QString()));
}

void RecordLoader::report(const QString &path, const Result<LoadedGames, QString> &result)
{
    if (result)
        emit loaded(*result);
    else
        emit failed(path, result.error());
}

} // namespace lian

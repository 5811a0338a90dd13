#include "study/RecordLoader.h"

#include "records/RecordFile.h"
#include "text/RecordText.h"

namespace lian {
namespace {

Result<LoadedFile, QString> loadFile(const QString &path, const QString &encoding)
{
    auto set = records::readFile(path, encoding);
    if (!set)
        return set.error();
    LoadedFile file{path, {}, {}, set->notices, set->isRewritable};
    for (gomoku::Record &game : set->games) {
        file.summaries.append(RecordText::summary(game));
        file.games.push_back(std::make_shared<const gomoku::Record>(std::move(game)));
    }
    return file;
}

} // namespace

void RecordLoader::load(const QString &path, const QString &encoding)
{
    m_worker.run([path, encoding](const std::stop_token &) { return loadFile(path, encoding); },
                 [this, path](const Result<LoadedFile, QString> &file) {
                     if (file)
                         emit loaded(*file);
                     else
                         emit failed(path, file.error());
                 });
}

} // namespace lian

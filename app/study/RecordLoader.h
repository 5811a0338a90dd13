#pragma once

#include "base/Worker.h"
#include "records/RecordFile.h"
#include "storage/DocumentFile.h"

#include <memory>

namespace lian {

struct LoadedGames
{
    Origin origin; ///< Empty for pasted text.
    std::vector<std::shared_ptr<const gomoku::Record>> games; ///< At least one.
    std::vector<bool> namesRule; ///< For each game.
    QList<records::Notice> notices;
};

/// Reads Gomoku records off the window's thread. Each load replaces one that is under way.
class RecordLoader : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;

    /// The options' suffix is taken from the path.
    void load(const QString &path, const records::ReadOptions &options = {});
    /// Moves such as "h8i9g7", which are played under `rules`, or the text of a record.
    void loadText(const QString &text, gomoku::Rules rules);

signals:
    void loaded(const lian::LoadedGames &games);
    /// `path` is empty for text. `reason` is a translated sentence that does not name the file.
    void failed(const QString &path, const QString &reason);

private:
    void report(const QString &path, const Result<LoadedGames, QString> &result);

    Worker m_worker;
};

} // namespace lian

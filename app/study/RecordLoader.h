#pragma once

#include "play/Worker.h"
#include "records/RecordSet.h"

#include <memory>

namespace lian {

struct LoadedFile
{
    QString path;
    std::vector<std::shared_ptr<const gomoku::Record>> games; ///< At least one.
    QStringList summaries; ///< A translated line for each game.
    QList<records::Notice> notices;
    bool isRewritable = false; ///< See records::RecordSet.
};

/// Reads a file of Gomoku records off the window's thread.
class RecordLoader : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;

    /// Replaces a load that is under way. records::encodings() lists those to offer.
    void load(const QString &path, const QString &encoding = {});

signals:
    void loaded(const lian::LoadedFile &file);
    /// `reason` is a translated sentence that does not name the file.
    void failed(const QString &path, const QString &reason);

private:
    Worker m_worker;
};

} // namespace lian

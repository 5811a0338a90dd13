#pragma once

#include "core/Result.h"
#include "records/RecordSet.h"

#include <QStringList>

#include <span>

class QIODevice;

// Gomoku records as files and as pasted text; docs/dev/records.md describes the formats. An error
// is a translated sentence, which does not name the file. All of this may run on any thread.

namespace lian::records {

inline constexpr int maxFileMebibytes = 256;

struct ReadOptions
{
    QString suffix; ///< Of the file's name. It matters only for the formats with no signature.
    QString encoding; ///< Empty for the one that the file declares, else UTF-8.
    /// For a move string, which has no size of its own. It grows if a point needs that.
    int boardSize = gomoku::Board::defaultSize;
    /// For a file that names no rule, in place of the format's usual one.
    std::optional<gomoku::Rule> rule;
    /// Off for Lian's own draft, which must load however much has been added to it.
    bool hasLimits = true;
};

Result<RecordSet, QString> read(const QByteArray &bytes, const ReadOptions &options = {});
/// A device that is not open yet is opened.
Result<RecordSet, QString> read(QIODevice &device, const ReadOptions &options = {});
Result<QByteArray, QString> readBytes(QIODevice &device);

/// "sgf", "psq" and the others that can be read.
QStringList readableSuffixes();
/// The encodings to offer after a notice of the kind Encoding.
QStringList encodings();
bool isKnownEncoding(const QString &name);

enum class Format { Sgf, Psq, Lib };

/// The suffixes of their files.
constexpr auto namesOf(Format)
{
    return std::array{"sgf", "psq", "lib"};
}

/// In UTF-8, unless `encoding` names another for a RenLib book. Precondition: there is a game.
Result<QByteArray, QString> write(std::span<const gomoku::Record> games, Format format,
                                  const QString &encoding = {});

} // namespace lian::records

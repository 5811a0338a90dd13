#pragma once

#include "gomoku/Record.h"

#include <QList>
#include <QString>

#include <vector>

namespace lian::records {

/// Something that the user should know about a file that did load.
struct Notice
{
    enum class Kind {
        Encoding, ///< Reading it again in another encoding may help.
        MovesMissing,
        Details, ///< A name or a result is left out.
    };

    Kind kind = Kind::Encoding;
    QString text; ///< Translated.
};

/// What one file holds.
struct RecordSet
{
    std::vector<gomoku::Record> games; ///< At least one. All their moves are legal.
    std::vector<bool> namesRule; ///< For each game. If not, its rule has been assumed.
    QList<Notice> notices;
};

} // namespace lian::records

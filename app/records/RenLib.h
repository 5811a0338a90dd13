#pragma once

#include "core/Result.h"
#include "records/Marks.h"

#include <QByteArrayView>

// What the reader and the writer of RenLib's libraries share; docs/dev/records.md has the format.

namespace lian::records::renlib {

inline constexpr int boardSize = 15;
inline constexpr QByteArrayView signature("\xFFRenLib\xFF");
inline constexpr qsizetype headerSize = 20;

enum Flag {
    HasSibling = 0x80,
    IsLeaf = 0x40,
    HasOldComment = 0x20,
    IsMarked = 0x10,
    HasComment = 0x08,
    IsStart = 0x04,
    OnlyBoardText = 0x02,
    HasExtension = 0x01,
};

/// The SGF properties that stand for a move's two flags, so that they are kept.
inline constexpr std::array<std::pair<Flag, std::string_view>, 2> flagProperties{
    {{IsMarked, "HO[1]"}, {IsStart, "RS[1]"}}};

/// RenLib has no shapes, so each follows the label as signs that every encoding has.
QString boardTextOf(const Mark &mark);
Mark markOf(const QString &boardText);

/// An error is a translated sentence.
Result<QByteArray, QString> write(const gomoku::Record &record, const QString &encoding);
/// Whether a node has properties that a library has no place for.
bool losesProperties(std::string_view properties, bool isRoot);

} // namespace lian::records::renlib

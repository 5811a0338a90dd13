#pragma once

#include "core/Result.h"
#include "link/Layout.h"
#include "link/LinkBoard.h"

#include <string>
#include <string_view>

namespace lian::link {

constexpr int linkFileVersion = 2;

struct LayoutError
{
    enum class Cause {
        NoRows,
        TooManyRows,
        TooManyColumns,
        RaggedRow, ///< The row has `found` cells, and the first has `limit`.
        BadCell, ///< `text` is no cell.
        TwoSuffixes, ///< `text` is the cell.
        KeyCount, ///< There are `found` keys, the last on this line.
        LockWithoutKeys,
        OddKind, ///< The kind in `text` occurs `found` times, last on this line.
        BlankInBoard, ///< A board was wanted, and this is a layout.
        UnknownKey, ///< `text` is the key.
        RepeatedKey, ///< `text` is the key.
        UnknownShift, ///< `text` is the value.
        UnknownEdge, ///< `text` is the value.
        UnknownGoal, ///< `text` is the value.
        BadNumber, ///< The key in `text` takes a number from 0 to `limit`.
        NotYesOrNo, ///< `text` is the key.
        NewerVersion, ///< `text` is the version.
    };

    Cause cause = Cause::NoRows;
    int line = 0; ///< From 1, or 0 if no one line is at fault.
    std::string text;
    int found = 0;
    int limit = 0;
};

/// Reads `.link` text. Whether the layout can be dealt is for the dealer to say.
Result<Layout, LayoutError> parseLayout(std::string_view text);
/// Likewise, but its keys and locks may be unfinished.
Result<Layout, LayoutError> parseDraft(std::string_view text);
/// Reads `.link` text that has no blanks.
Result<LinkBoard, LayoutError> parseBoard(std::string_view text);

/// Both write version 1 unless something needs version 2.
std::string formatLayout(const Layout &layout);
std::string formatBoard(const LinkBoard &board);

/// "row,col", counted from 1.
std::string formatPoint(Point point);
/// "row,col row,col".
std::string formatMove(Move move);

} // namespace lian::link

#pragma once

#include "gomoku/Record.h"
#include "gomoku/Symmetry.h"

#include <QList>

#include <stop_token>

// Work on a whole record, which is too much for the window's thread. Each node keeps its number.

namespace lian {

/// A turn or a reflection, and then a shift.
struct Motion
{
    gomoku::Symmetry symmetry;
    Point shift;
};

/// With its stones and marks moved. Nothing if one would leave the board, or a move become illegal,
/// as in a tournament opening.
std::optional<gomoku::Record> moved(gomoku::Record record, Motion motion);

/// Adds the move at `branch` of `from` and all that follows it, or for the root the whole tree, to
/// what follows `at`. It is turned to fit if the positions are symmetric. Lines that are there
/// already gain its comments and marks. Nothing if it has moves and not one of them is legal there.
std::optional<gomoku::Record> grafted(gomoku::Record into, gomoku::NodeId at,
                                      const gomoku::Record &from, gomoku::NodeId branch);

/// The first `most` nodes whose comments have all the words, in any letter case.
std::vector<gomoku::NodeId> commentsWith(const gomoku::Record &record, const QString &words,
                                         std::size_t most, const std::stop_token &stop = {});

} // namespace lian

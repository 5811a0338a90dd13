#pragma once

#include "records/Collector.h"

// Moves as people paste them: "h8i9g7", "1. H8 I9 2. G7", or an address that holds them.

namespace lian::records {

/// As many moves as could be read, on a board of the size asked for or a larger one that they need.
struct MoveList
{
    int boardSize = 0;
    std::vector<gomoku::Move> moves;
    QString badMove; ///< What stood in place of the next one, if anything.
    qsizetype badLine = 0; ///< From 1.

    static MoveList in(const QString &text, int boardSize);

    /// For a game among others: the moves up to a bad one, of which `games` is told.
    Draft toDraft(Collector &games) const;
};

/// Whether the text begins like moves.
bool isMoveString(QStringView text);
Fault readMoveString(const QString &text, int boardSize, Collector &games);

/// Whether there is a web address near the start.
bool isAddress(QStringView text);
/// Each address is a game, and the words around them are passed over. Nothing is fetched.
Fault readAddresses(const QString &text, int boardSize, Collector &games);

} // namespace lian::records

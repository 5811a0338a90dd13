#pragma once

#include "core/Result.h"
#include "search/Setup.h"

#include <QStringList>

// Reads the lists of stones that end with DONE. An error is the text to follow ERROR.

namespace lian::pbrain {

/// A point that is on the board and free.
Result<Point, QString> parseFreePoint(const QString &text, const gomoku::Board &board);

/// The lines of BOARD. The receiver is the mover.
Result<search::Setup, QString> parseBoard(const QStringList &lines, int size, gomoku::Rule rule);

/// The lines of SWAP2BOARD.
Result<gomoku::GameState, QString> parseSwap2(const QStringList &lines, int size,
                                              gomoku::Rule rule);

} // namespace lian::pbrain

#pragma once

#include "link/Paths.h"

#include <QString>

namespace lian::cli {

struct Marks
{
    std::vector<Point> tiles; ///< Shown in brackets.
    link::Path path; ///< Drawn through empty cells.
};

/// The board as text, with numbered rows and columns. Tiles are letters, so that they cannot be
/// taken for coordinates, unless there are too many kinds.
QString drawBoard(const link::LinkBoard &board, const Marks &marks, bool inColour);

/// Whether standard output is a terminal that takes colours, and the user has not declined them.
bool terminalHasColour();

/// How drawBoard() writes that kind.
QString faceOf(const link::LinkBoard &board, int kind);

} // namespace lian::cli

#pragma once

#include "link/Paths.h"

namespace lian::link {

/// The way with the fewest turns, however many those are: what a refused pair would need. Empty if
/// the tiles are cut off from each other. Precondition: the move names two cells of the board.
Path findDetour(const LinkBoard &board, Move move);

} // namespace lian::link

#pragma once

#include "link/LinkBoard.h"

#include <optional>
#include <vector>

namespace lian::link {

/// The first tile, up to two corners, and the second tile. A corner on the ring outside the board
/// has a coordinate of -1, or of the board's width or height.
using Path = std::vector<Point>;

/// The path with the fewest turns and, of those, the shortest. Kinds are not compared.
/// Precondition: the move names two different cells of the board.
std::optional<Path> findPath(const LinkBoard &board, Move move);

/// Every legal move, in reading order.
std::vector<Move> linkablePairs(const LinkBoard &board);

} // namespace lian::link

#pragma once

#include "gomoku/Action.h"

#include <span>

namespace lian::gomoku {

/// Of each kind: the direct ones, whose second stone is beside the first, and the indirect ones.
inline constexpr int namedOpeningsOfAKind = 13;

/// Which of the 26 openings the first three moves are, in any orientation: D1 to D13 are 0 to 12,
/// and I1 to I13 follow.
std::optional<int> namedOpening(std::span<const Move> moves, int boardSize);

} // namespace lian::gomoku

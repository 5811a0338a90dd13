#pragma once

#include "link/LinkBoard.h"

#include <vector>

namespace lian::link {

constexpr int bombRadius = 2;

/// The tiles that a bomb on `target` removes, `target` first: those of its kind within the
/// radius and, if that is an odd number, the nearest other one. Precondition: there is a tile.
std::vector<Point> blastOf(const LinkBoard &board, Point target);

} // namespace lian::link

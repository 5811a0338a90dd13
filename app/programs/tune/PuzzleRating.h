#pragma once

#include "review/Puzzle.h"

namespace lian::tune {

/// Sets the puzzle to simulated pupils of ten strengths, and rates it by how many of them fail.
int measureRating(const review::Puzzle &puzzle);

} // namespace lian::tune

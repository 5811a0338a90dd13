#pragma once

#include "review/Puzzle.h"

namespace lian {

/// The puzzles that are built into the program, easiest first. The first call replays them all, so
/// the window makes it on another thread.
const std::vector<review::Puzzle> &coursePuzzles();

} // namespace lian

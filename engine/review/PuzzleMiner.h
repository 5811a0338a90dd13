#pragma once

#include "review/Puzzle.h"

#include <cstdint>
#include <functional>
#include <vector>

namespace lian::review {

/// Plays the engine against itself on a freestyle 15 x 15 board until it has `count` puzzles, at
/// most one from a game, and returns them easiest first. `progress` is told how many it has.
std::vector<Puzzle> minePuzzles(int count, std::uint64_t seed,
                                const std::function<void(int)> &progress = {});

} // namespace lian::review

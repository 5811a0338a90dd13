#pragma once

#include "core/Random.h"
#include "review/Puzzle.h"

#include <functional>

namespace lian::review {

/// Plays the engine against itself once on a 15 x 15 board, and returns the first proved puzzle of
/// that game which `isWanted`. That is asked before the proof, which is what takes the time.
std::optional<Puzzle> minePuzzle(search::Engine &engine, gomoku::Rule rule, Random &random,
                                 const std::function<bool(const Puzzle &)> &isWanted);

} // namespace lian::review

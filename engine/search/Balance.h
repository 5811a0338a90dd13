#pragma once

#include "search/Engine.h"

// Finding moves that leave neither colour better off.

namespace lian::search {

/// For the mover. With few stones the score swings from depth to depth, so this is a running mean.
Score steadyScore(Engine &engine, const Setup &setup, Limits limits);

/// Among the first 48 of the points. Precondition: there is one, and none ends the game.
Point mostEven(Engine &engine, const Setup &setup, const std::vector<Point> &points,
               const Limits &limits);

/// The next stone of a swap opening, which may go anywhere. The handicap's seed varies it.
Point swapStone(Engine &engine, const gomoku::GameState &state, const Limits &limits);

} // namespace lian::search

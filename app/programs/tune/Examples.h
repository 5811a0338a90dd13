#pragma once

#include "core/Random.h"
#include "programs/tune/Game.h"

#include <iosfwd>
#include <span>
#include <vector>

namespace lian::tune {

/// A position from a game, and what the network should say about it.
struct Example
{
    int game = 0; ///< Its index.
    int ply = 0; ///< How many of the game's stones are on the board.
    float chance = 0; ///< That the mover wins, a draw counting half.
};

/// The positions that a search would ask the network about.
std::vector<Example> examplesOf(std::span<const Game> games);

/// Writes all that the trainer needs to know of the network and the games, in shuffled batches. So
/// it has no rules of its own, and no copy of the layout. `training/examples.py` reads this.
void writeExamples(std::span<const Game> games, Random &random, std::ostream &out);

} // namespace lian::tune

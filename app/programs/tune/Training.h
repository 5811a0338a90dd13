#pragma once

#include "core/Random.h"
#include "programs/tune/Game.h"
#include "search/network/Weights.h"

#include <iosfwd>
#include <span>

namespace lian::tune {

struct Pace
{
    int passes = 0;
    float highestRate = 0;
    float keptShare = 0; ///< How far the trained weights are drawn back to those at the start.

    static Pace fromScratch(int passes) { return {passes, 0.01F, 0}; }
    /// Good weights know much from games that are no longer at hand, and training makes them forget
    /// it. Halfway between the old and the new plays better than either.
    static Pace toRefine(int passes) { return {passes, 0.003F, 0.5F}; }
};

/// Goes through the games' positions in several passes, and returns the weights rounded to
/// integers. Every fiftieth game is kept out, and the loss on those is written to `log` after each
/// pass, before the weights are drawn back.
search::network::Weights train(const search::network::Weights &start, std::span<const Game> games,
                               Pace pace, Random &random, std::ostream &log);

} // namespace lian::tune

#pragma once

#include "core/Random.h"
#include "search/network/Weights.h"
#include "tune/Game.h"

#include <iosfwd>
#include <span>

namespace lian::tune {

/// Goes `passes` times through the games' positions, and returns the weights rounded to integers.
/// Every fiftieth game is kept out, and the loss on those is written to `log` after each pass.
search::network::Weights train(const search::network::Weights &start, std::span<const Game> games,
                               int passes, Random &random, std::ostream &log);

} // namespace lian::tune

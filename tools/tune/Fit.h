#pragma once

#include "tune/SelfPlay.h"

#include <iosfwd>
#include <span>

namespace lian::tune {

/// Fits scores to the games' search scores and results, and priorities to the moves played. Renju's
/// sets start from the plain one, since they have fewer examples. Reports the losses to `log`.
search::weights::Sets fit(std::span<const Game> games, Random &random, std::ostream &log);

/// Writes the text of engine/search/FittedWeights.cpp.
void writeSource(std::ostream &out, const search::weights::Sets &sets);

} // namespace lian::tune

#pragma once

#include "core/Random.h"
#include "search/Level.h"

#include <iosfwd>

namespace lian::tune {

/// Plays a level against the one below it in freestyle, from the openings that the engine offers in
/// Swap2, each with both colours. Writes its score. Below level 1 is a scripted novice.
void playLadder(search::Level level, int games, Random &random, std::ostream &out);

} // namespace lian::tune

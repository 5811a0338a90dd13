#pragma once

#include "core/Random.h"
#include "search/Engine.h"

#include <iosfwd>

namespace lian::tune {

/// Mostly freestyle and Renju on the default board, but every rule and size has its turn.
gomoku::Rules randomRules(Random &random);

/// A few stones near each other, anywhere on the board, that the engine finds about even.
gomoku::GameState randomOpening(search::Engine &engine, const gomoku::Rules &rules, Random &random);

/// Such openings, one a line, as `lian-cli gomoku match` reads them.
void listOpenings(const gomoku::Rules &rules, int count, Random &random, std::ostream &out);

} // namespace lian::tune

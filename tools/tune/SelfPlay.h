#pragma once

#include "core/Random.h"
#include "search/Engine.h"
#include "tune/Game.h"

#include <cstdint>

namespace lian::tune {

/// Enough for searches of some thousand nodes, and it stays in the processor's cache.
inline constexpr std::size_t smallTable = std::size_t{512} << 10;

/// One of many unrelated sequences, so that games can be played in any order.
inline Random randomFor(std::uint64_t seed, int index)
{
    return Random(Random(Random(seed).next() + index).next());
}

/// Mostly freestyle and Renju on the default board, but every rule and size has its turn.
gomoku::Rules randomRules(Random &random);

/// A few stones near each other, anywhere on the board, that the engine finds about even.
gomoku::GameState randomOpening(search::Engine &engine, const gomoku::Rules &rules, Random &random);

/// Whether the game has gone on for so long that it counts as drawn.
bool isLongDraw(const gomoku::GameState &state);

/// Plays until a win is proved. The side that is ahead makes that share of its moves at random.
Game playGame(search::Engine &engine, std::int64_t nodes, int strayPercent, Random &random);

} // namespace lian::tune

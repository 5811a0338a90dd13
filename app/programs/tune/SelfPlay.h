#pragma once

#include "core/Random.h"
#include "programs/tune/Game.h"
#include "search/Engine.h"

#include <cstdint>

namespace lian::tune {

/// Enough for searches of some thousand nodes, and it stays in the processor's cache.
inline constexpr std::size_t smallTable = std::size_t{512} << 10;

/// One of many unrelated sequences, so that games can be played in any order.
inline Random randomFor(std::uint64_t seed, int index)
{
    return Random(Random(Random(seed).next() + index).next());
}

/// Whether the game has gone on for so long that it counts as drawn.
bool isLongDraw(const gomoku::GameState &state);

/// Plays until a win is plain. The side that is ahead makes that share of its moves in haste.
Game playGame(search::Engine &engine, const gomoku::Rules &rules, std::int64_t nodes,
              int hastyPercent, Random &random);

/// Some of the lines that a search from one of the game's positions goes into, each ending in a
/// searched move. The network is asked about these far more often than about what is played.
std::vector<Game> sideLinesOf(search::Engine &engine, const Game &game, std::int64_t nodes,
                              Random &random);

} // namespace lian::tune

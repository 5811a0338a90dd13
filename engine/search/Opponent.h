#pragma once

#include "search/Adaptation.h"
#include "search/Engine.h"

#include <cstdint>
#include <optional>
#include <stop_token>

// Each of these gives a legal action for the seat to act, whatever its task, even when stopped at
// once. Precondition: the game is not over.

namespace lian::search {

/// What a player of that level does. The seed varies the play; one seed may serve a whole game.
/// Levels are set in nodes, so the clock matters only when time runs short.
gomoku::Action act(Engine &engine, const gomoku::GameState &state, Level level, std::uint64_t seed,
                   const std::optional<Clock> &clock = {}, const std::stop_token &stop = {});

gomoku::Action act(Engine &engine, const gomoku::GameState &state, Strength strength,
                   std::uint64_t seed, const std::optional<Clock> &clock = {},
                   const std::stop_token &stop = {});

/// The top level. It has no faults, and builds on what the engine's table holds.
struct FullStrength
{
    std::int64_t nodesPerThread = 5'000'000;
    int threads = 1;
};

gomoku::Action act(Engine &engine, const gomoku::GameState &state, FullStrength strength,
                   std::uint64_t seed, const std::optional<Clock> &clock = {},
                   const std::stop_token &stop = {});

/// Fills the table for the next act(), while the other side is to move. It ends by itself after as
/// long as a few moves take. Returns the nodes searched.
std::int64_t ponder(Engine &engine, const gomoku::GameState &state, FullStrength strength,
                    const std::stop_token &stop = {});

/// Strong advice, in about half a second.
gomoku::Action hint(Engine &engine, const gomoku::GameState &state,
                    const std::stop_token &stop = {});

/// The best action found within the limits. The handicap's seed varies the opening stones.
gomoku::Action bestAction(Engine &engine, const gomoku::GameState &state, Limits limits);

} // namespace lian::search

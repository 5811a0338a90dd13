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

/// Strong advice, in about half a second.
gomoku::Action hint(Engine &engine, const gomoku::GameState &state,
                    const std::stop_token &stop = {});

/// The best action found within the limits. The handicap's seed varies the opening stones.
gomoku::Action bestAction(Engine &engine, const gomoku::GameState &state, Limits limits);

} // namespace lian::search

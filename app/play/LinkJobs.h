#pragma once

#include "link/Solver.h"
#include "storage/SavedLink.h"

#include <chrono>
#include <span>
#include <stop_token>

// The slow parts of a Link game. They work on copies, so any thread may run them.

namespace lian {

/// How long the solver may think about one position. Tests limit the nodes, not the time.
struct SolverBudget
{
    std::chrono::milliseconds time{1500};
    std::int64_t nodes = link::SolveLimits().nodes;
};

Result<LinkGame, link::DealError> dealGame(const LinkRecipe &recipe);

link::Analysis analysePosition(const link::GameState &state, SolverBudget budget,
                               const std::stop_token &stop);

/// A pair that keeps the board winnable, with as near that many turns as there is. It solves once
/// for each pair that it tries, so it is for a small board.
std::optional<link::Move> safePairWithTurns(const link::GameState &state, int turns);

/// A position in the history, with what the solver has already said of it.
struct PastPosition
{
    link::GameState state;
    std::optional<link::Solvability> solvability;
};

/// The last of them that is proved winnable. The first is a fresh deal, which always is.
int lastWinnable(std::span<const PastPosition> positions, SolverBudget budget,
                 const std::stop_token &stop);

} // namespace lian

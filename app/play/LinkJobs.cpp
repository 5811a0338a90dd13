#include "play/LinkJobs.h"

#include <QDeadlineTimer>

using namespace lian::link;

namespace lian {

Result<LinkGame, DealError> dealGame(const LinkRecipe &recipe)
{
    const auto state = startGame(recipe.layout, recipe.seed);
    if (!state)
        return state.error();
    // No search: this only restates the dealer's plan as moves, which a save can hold.
    const Solution solution = solve(state->board(), {}, state->plan()).solution;
    return LinkGame{recipe, {state->board(), solution}, state->random()};
}

Analysis analysePosition(const GameState &state, SolverBudget budget, const std::stop_token &stop)
{
    const QDeadlineTimer deadline(budget.time);
    const auto shouldStop = [&] { return stop.stop_requested() || deadline.hasExpired(); };
    return solve(state.board(), {budget.nodes, shouldStop}, state.plan());
}

std::optional<Move> safePairWithTurns(const GameState &state, int turns)
{
    constexpr int nodes = 2000;
    std::vector<Move> moves = linkablePairs(state.board());
    std::ranges::stable_sort(moves, {}, [&](Move move) {
        return std::abs(std::ssize(*findPath(state.board(), move)) - 2 - turns);
    });
    for (const Move move : moves) {
        const GameState next = state.afterPair(move, 0)->state;
        if (solve(next.board(), {nodes}, next.plan()).solvability == Solvability::Solvable)
            return move;
    }
    return std::nullopt;
}

int lastWinnable(std::span<const PastPosition> positions, SolverBudget budget,
                 const std::stop_token &stop)
{
    // Not by bisection: a shuffle or a bomb can make a lost board winnable again.
    budget.time /= 4;
    int index = static_cast<int>(positions.size()) - 1;
    for (; index > 0 && !stop.stop_requested(); --index) {
        const auto &[state, known] = positions[index];
        if ((known ? *known : analysePosition(state, budget, stop).solvability)
            == Solvability::Solvable)
            break;
    }
    return index;
}

} // namespace lian

#include "search/WinByFours.h"

#include "search/FourSolver.h"

namespace lian::search {
namespace {

using Outcome = FourSolver::Outcome;

constexpr std::array jumpsByPass{0, 1, FourSolver::anyJumps};

/// The first line found may have idle fours in it.
std::vector<Point> shortenedLine(FourSolver &solver, Budget &budget)
{
    constexpr std::int64_t nodesToShorten = 20'000;
    budget.finishBy(budget.nodes() + nodesToShorten);
    std::vector<Cell> best = solver.line();
    for (const int jumps : jumpsByPass) {
        for (solver.beginPass();
             solver.search(jumps, static_cast<int>(best.size()) - 2) == Outcome::Win;
             solver.beginPass())
            best = solver.line();
    }
    return pointsOf(best);
}

} // namespace

Proof findWinByFours(const Setup &setup, const Limits &limits)
{
    constexpr std::size_t bytes = std::size_t{48} << 20;
    Position position(setup);
    Budget budget(limits);
    FourSolver solver(position, budget, bytes);
    for (const int jumps : jumpsByPass) {
        const Outcome outcome = solver.search(jumps);
        if (outcome == Outcome::Win)
            return {Proof::Answer::Win, shortenedLine(solver, budget)};
        if (outcome == Outcome::NoWin)
            return {Proof::Answer::None};
    }
    return {};
}

} // namespace lian::search

#include "link/Solver.h"

#include "link/Paths.h"
#include "link/TileField.h"

namespace lian::link {
namespace {

Verdict search(const LinkBoard &board, const SolveLimits &limits, Analysis &analysis)
{
    if (board.tileCount() == 0)
        return Verdict::Solvable;
    for (const Move move : linkablePairs(board)) {
        if (++analysis.nodes > limits.nodes || (limits.shouldStop && limits.shouldStop()))
            return Verdict::Unknown;
        LinkBoard next = board;
        next.remove(move);
        analysis.solution.push_back(move);
        const Verdict verdict = search(next, limits, analysis);
        if (verdict == Verdict::Solvable)
            return verdict;
        analysis.solution.pop_back();
        if (verdict == Verdict::Unknown)
            return verdict;
    }
    return Verdict::Unsolvable;
}

} // namespace

Analysis solve(const LinkBoard &board, const SolveLimits &limits, const Plan &guide)
{
    TileField field(board.cells(), board.shift(), board.edge());
    std::vector<TilePair> pairs;
    for (const Move pair : guide.pairs())
        pairs.push_back({field.tileAt(pair.first), field.tileAt(pair.second)});
    for (;;) {
        const auto next = std::ranges::find_if(pairs, [&](TilePair p) { return field.canLink(p); });
        if (next == pairs.end())
            break;
        field.remove(*next);
        pairs.erase(next);
    }

    Analysis analysis;
    if (field.tilesLeft() == 0)
        analysis = {Verdict::Solvable, field.moves()};
    else
        analysis.verdict = search(board, limits, analysis);
    if (!analysis.solution.empty())
        analysis.hint = analysis.solution.front();
    else if (analysis.verdict == Verdict::Unknown)
        analysis.hint = linkablePairs(board).front();
    return analysis;
}

} // namespace lian::link

#include "link/Solver.h"

#include "link/BeamSearch.h"
#include "link/Exhaustion.h"
#include "link/PairingSearch.h"
#include "link/Paths.h"

namespace lian::link {
namespace {

/// The last effort times the number of tiles. It bounds the memory of a search with no limits.
constexpr int effortLimit = 1 << 24;

/// Any linkable pair, from the kind that has the fewest tiles left.
std::optional<TilePair> anyLink(Position &position)
{
    std::optional<TilePair> link;
    std::size_t fewest = std::numeric_limits<std::size_t>::max();
    for (int kind = 0; kind < position.kindCount(); ++kind) {
        const std::size_t left = position.tilesOf(kind).size();
        if (const auto found = left < fewest ? position.findLink(kind) : std::nullopt) {
            link = found;
            fewest = left;
        }
    }
    return link;
}

/// Plays as far as it can without looking ahead: the guide's earliest pair that can be linked
/// or, failing that, any pair.
void playOut(Position &position, const Plan &guide, Budget &budget)
{
    const TileField &field = position.field();
    std::vector<TilePair> pairs;
    for (const Move pair : guide.pairs())
        pairs.push_back({field.tileAt(pair.first), field.tileAt(pair.second)});

    while (!position.isClear()) {
        const auto next = std::ranges::find_if(pairs, [&](TilePair pair) {
            return field.isPresent(pair.first) && field.isPresent(pair.second)
                   && field.canLink(pair);
        });
        if (next != pairs.end()) {
            position.play(*next);
            pairs.erase(next);
        } else if (const auto link = budget.spendOn(position) ? anyLink(position) : std::nullopt) {
            position.play(*link);
        } else {
            return;
        }
    }
}

/// Takes back more and more of a line that got stuck, and searches on from there. Most lines go
/// wrong late, where a search is cheap. The line is proved lost after `lostFrom` of its moves.
template <typename Search>
Solvability searchTails(Search &search, Position &position, const Budget &budget,
                        std::span<const TilePair> line, int effort, int &lostFrom)
{
    const int pairs = position.field().size() / 2;
    for (int tail = 16, kept = 1; kept > 0; tail *= 2) {
        kept = 2 * tail > pairs ? 0 : pairs - tail;
        if (kept > std::ssize(line) || kept >= lostFrom)
            continue;
        position.undoTo(kept);
        while (position.depth() < kept)
            position.play(line[position.depth()]);

        const Solvability solvability = search.run(effort);
        if (solvability == Solvability::Solvable || budget.isSpent()
            || (solvability == Solvability::Unsolvable && kept == 0))
            return solvability;
        if (solvability == Solvability::Unsolvable)
            lostFrom = kept;
    }
    return Solvability::Unknown;
}

/// Searches the tails of the position's line, with more effort each round.
template <typename Search>
Solvability repair(Position &position, Budget &budget)
{
    const std::vector<TilePair> line(position.line().begin(), position.line().end());
    Search search(position, budget);
    Exhaustion exhaustion(position, budget);
    const bool exhausts = std::is_same_v<Search, BeamSearch> && !budget.isForDeal();
    int lostFrom = position.field().size() / 2;
    for (int effort = 1; effort <= effortLimit / position.field().size();
         effort += (effort + 1) / 2) {
        const std::int64_t before = budget.nodes();
        Solvability solvability = searchTails(search, position, budget, line, effort, lostFrom);
        if (solvability == Solvability::Unknown && exhausts) { // With as many nodes again.
            position.undoTo(0);
            solvability = exhaustion.run(2 * budget.nodes() - before);
        }
        if (solvability != Solvability::Unknown || budget.isSpent())
            return solvability;
    }
    return Solvability::Unknown;
}

} // namespace

Analysis solve(const LinkBoard &board, const SolveLimits &limits, const Plan &guide)
{
    const std::vector<Move> moves = linkablePairs(board);
    if (moves.empty())
        return {board.tileCount() == 0 ? Solvability::Solvable : Solvability::Unsolvable};

    Position position(board);
    Budget budget(limits);
    playOut(position, guide, budget);
    const Solution opening = position.field().moves();

    Solvability solvability = Solvability::Solvable;
    if (!position.isClear()) {
        solvability = board.shift() == Shift::None ? repair<PairingSearch>(position, budget)
                                                   : repair<BeamSearch>(position, budget);
    }
    Analysis analysis{.solvability = solvability, .nodes = budget.nodes()};
    if (solvability == Solvability::Solvable) {
        analysis.solution = position.field().moves();
        analysis.hint = analysis.solution.front();
    } else if (solvability == Solvability::Unknown) {
        analysis.hint = opening.empty() ? moves.front() : opening.front();
    }
    return analysis;
}

} // namespace lian::link

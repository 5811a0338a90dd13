#include "programs/tune/Gate.h"

#include "programs/tune/Openings.h"
#include "programs/tune/Parallel.h"
#include "programs/tune/SelfPlay.h"

namespace lian::tune {
namespace {

/// The score of the engine that moves first.
double playDuel(search::Engine &first, search::Engine &second, gomoku::GameState state, int nodes)
{
    first.forget();
    second.forget();
    for (bool isFirst = true; !state.isOver() && !isLongDraw(state); isFirst = !isFirst) {
        const search::Line best = (isFirst ? first : second)
                                      .search(state, {.nodes = nodes, .hurriesForcedMoves = true})
                                      .lines.front();
        if (search::isProven(best.score))
            return search::isWin(best.score) == isFirst ? 1 : 0;
        state = *state.after(gomoku::Place{best.moves.front()});
    }
    return 0.5;
}

} // namespace

Tally playGate(const search::network::Weights &challenger, const search::network::Weights &champion,
               const GateTerms &terms, Random random)
{
    const std::uint64_t seed = random.next();
    std::vector<double> scores((terms.games + 1) / 2);
    inParallel(static_cast<int>(scores.size()), terms.threads, [&](int pair) {
        search::Engine mine(smallTable, challenger);
        search::Engine theirs(smallTable, champion);
        Random own = randomFor(seed, pair);
        const gomoku::GameState opening = randomOpening(theirs, randomRules(own), own);
        const double first = playDuel(mine, theirs, opening, terms.nodes);
        scores[pair] = (first + 1 - playDuel(theirs, mine, opening, terms.nodes)) / 2;
    });

    Tally tally;
    for (const double score : scores)
        tally.addPair(score);
    return tally;
}

} // namespace lian::tune

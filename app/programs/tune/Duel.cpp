#include "programs/tune/Duel.h"

#include "programs/tune/Openings.h"
#include "programs/tune/Parallel.h"
#include "programs/tune/SelfPlay.h"

namespace lian::tune {
namespace {

/// The score of the engine that moves first. To save time a game is called when both agree that one
/// side has all but won, or that a crowded board is even.
double playOut(search::Engine &first, search::Engine &second, gomoku::GameState state, int nodes)
{
    constexpr search::Score decisive = 800;
    constexpr search::Score even = 60;
    constexpr int crowded = 70;

    first.forget();
    second.forget();
    search::Score before = 0;
    for (bool isFirst = true; !state.isOver() && !isLongDraw(state); isFirst = !isFirst) {
        const search::Line best = (isFirst ? first : second)
                                      .search(state, {.nodes = nodes, .hurriesForcedMoves = true})
                                      .lines.front();
        const search::Score score = isFirst ? best.score : -best.score;
        if (search::isProven(score) || std::min(score, before) > decisive
            || std::max(score, before) < -decisive)
            return score > 0 ? 1 : 0;
        if (std::ssize(state.moves()) >= crowded && std::abs(score) + std::abs(before) < even)
            break;
        before = score;
        state = *state.after(gomoku::Place{best.moves.front()});
    }
    return 0.5;
}

} // namespace

double playPair(const Contender &first, const Contender &second, const DuelTerms &terms, int pair)
{
    const std::size_t table = std::max(smallTable, std::size_t{32} * terms.nodes);
    search::Engine mine(table, first.weights, first.margins);
    search::Engine theirs(table, second.weights, second.margins);
    Random random = randomFor(terms.seed, pair);
    const gomoku::Rules rules = terms.rules ? *terms.rules : randomRules(random);
    // Each finds some openings even that the other knows better, so they take turns to choose.
    const gomoku::GameState opening = randomOpening(pair % 2 == 0 ? mine : theirs, rules, random);
    const double moving = playOut(mine, theirs, opening, terms.nodes);
    return (moving + 1 - playOut(theirs, mine, opening, terms.nodes)) / 2;
}

Tally playDuel(const Contender &challenger, const Contender &champion, const DuelTerms &terms,
               int games, int elo)
{
    constexpr int pairsAtOnce = 50;
    Tally tally;
    for (int done = 0; 2 * done < games && !tally.gains(elo).has_value(); done += pairsAtOnce) {
        std::vector<double> scores(std::min(pairsAtOnce, (games + 1) / 2 - done));
        inParallel(static_cast<int>(scores.size()), terms.threads, [&](int index) {
            scores[index] = playPair(challenger, champion, terms, done + index);
        });
        for (const double score : scores)
            tally.addPair(score);
    }
    return tally;
}

} // namespace lian::tune

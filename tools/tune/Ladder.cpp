#include "tune/Ladder.h"

#include "search/Opponent.h"
#include "tune/Tally.h"

namespace lian::tune {
namespace {

using namespace gomoku;
using search::Level;

GameState evenOpening(search::Engine &engine, Random &random)
{
    GameState state({.opening = Opening::Swap2});
    const search::Limits limits{.nodes = 100'000, .handicap = {.seed = random.next()}};
    while (!state.isChoiceDue())
        state = *state.after(search::bestAction(engine, state, limits));
    return *state.after(ChooseColour{Stone::White});
}

/// The score of the higher level, which plays in `seat`.
double playOut(search::Engine &engine, GameState state, Level level, Seat seat, Random &random)
{
    const auto lower = Level(static_cast<int>(level) - 1);
    const std::uint64_t seed = random.next();
    while (!state.isOver())
        state = *state.after(act(engine, state, state.seatToAct() == seat ? level : lower, seed));
    const auto winner = state.outcome()->winner;
    return winner ? (winner == seat ? 1 : 0) : 0.5;
}

} // namespace

void playLadder(Level level, int games, Random &random, std::ostream &out)
{
    search::Engine engine;
    Tally tally;
    for (int played = 0; played < games; played += 2) {
        const GameState opening = evenOpening(engine, random);
        double score = 0;
        for (const Seat seat : {Seat::First, Seat::Second})
            score += playOut(engine, opening, level, seat, random) / 2;
        tally.addPair(score);
    }
    out << "Level " << numberOf(level) << " against " << numberOf(level) - 1 << ": " << tally
        << '\n';
}

} // namespace lian::tune

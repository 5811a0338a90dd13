#include "programs/tune/Ladder.h"

#include "programs/tune/Tally.h"
#include "search/Opponent.h"
#include "search/Position.h"

#include <algorithm>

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

/// One who has just learned the game: makes five, blocks a four, makes an open four, blocks an open
/// three, and otherwise lengthens the longest line. It never looks ahead.
Action noviceAction(const GameState &state, Random &random)
{
    using namespace search;
    const Position position(state);
    const auto appeal = [&position](Cell cell) {
        const Pattern own = position.bestPattern(cell, position.mover());
        const Pattern other = position.bestPattern(cell, position.waiter());
        return std::tuple(own == Pattern::Five, other == Pattern::Five, own == Pattern::OpenFour,
                          other == Pattern::OpenFour, own);
    };
    std::vector<Cell> cells;
    for (const Cell cell : position.freeCells())
        cells.push_back(cell);
    random.shuffle(cells);
    return Place{pointOf(std::ranges::max(cells, {}, appeal))};
}

/// The score of the higher level, which plays in `seat`.
double playOut(search::Engine &engine, GameState state, Level level, Seat seat, Random &random)
{
    const std::uint64_t seed = random.next();
    const auto lower = [&] {
        return level == Level::One ? noviceAction(state, random)
                                   : act(engine, state, Level(static_cast<int>(level) - 1), seed);
    };
    while (!state.isOver())
        state = *state.after(state.seatToAct() == seat ? act(engine, state, level, seed) : lower());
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
    out << "Level " << numberOf(level) << " against "
        << (level == Level::One ? "a novice" : "the one below") << ": " << tally << '\n';
}

} // namespace lian::tune

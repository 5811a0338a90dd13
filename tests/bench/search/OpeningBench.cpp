// Plays level 8 against itself under each tournament opening, with one side making its opening
// decisions at random, and prints the other's score and its longest turn by processor time.

#include "bench/link/Timing.h"
#include "core/Names.h"
#include "core/Random.h"
#include "gomoku/OpeningWords.h"
#include "search/Opponent.h"

#include <cstdio>

using namespace lian;
using namespace lian::gomoku;

namespace {

/// A stone that may go anywhere stays within the central 9 x 9, as any player's would.
Action randomAction(const GameState &state, Random &random)
{
    std::vector<Action> actions{ChooseColour{Stone::Black}, ChooseColour{Stone::White},
                                DeferChoice{}};
    for (int count = 1; count <= state.openingStep().count; ++count)
        actions.emplace_back(Declare{count});
    for (const Point point : state.board().points()) {
        if (Zone{.farthest = 4}.contains(state.board(), point) || state.task() == Task::Pick)
            actions.push_back(state.actionAt(point));
    }
    std::erase_if(actions, [&](const Action &action) { return !state.after(action); });
    return random.pick(actions);
}

/// The planner's points.
double play(Opening opening, Seat planner, Random &random, double &longestTurn)
{
    constexpr std::size_t drawnAt = 120;
    static search::Engine engine;
    const std::uint64_t seed = random.next();
    GameState state({.rule = Rule::Renju, .opening = opening});
    std::vector<Action> actions;
    for (double turn = 0; state.isInOpening(); state = *state.after(actions.back())) {
        if (state.seatToAct() != planner) {
            actions.push_back(randomAction(state, random));
            turn = 0;
            continue;
        }
        turn += bench::timeMs(
            [&] { actions.push_back(search::act(engine, state, search::Level::Eight, seed)); });
        longestTurn = std::max(longestTurn, turn);
    }
    while (!state.isOver() && state.moves().size() < drawnAt)
        state = *state.after(search::act(engine, state, search::Level::Eight, seed));
    const std::optional<Seat> winner = state.isOver() ? state.outcome()->winner : std::nullopt;
    const double points = winner ? double(winner == planner) : 0.5;
    std::printf("  %.1f as %s: %s\n", points, planner == Seat::First ? "first" : "second",
                wordsOf(state.rules(), actions).c_str());
    return points;
}

} // namespace

int main()
{
    constexpr int games = 16;
    Random random(1);
    for (const Opening opening : allValues<Opening>()) {
        if (!procedureOf(opening).needsCentre)
            continue;
        double points = 0;
        double longestTurn = 0;
        for (int game = 0; game < games; ++game)
            points +=
                play(opening, game % 2 == 0 ? Seat::First : Seat::Second, random, longestTurn);
        std::printf("%s: %.1f of %d, longest turn %.1f s\n", std::string(nameOf(opening)).c_str(),
                    points, games, longestTurn / 1000);
        std::fflush(stdout);
    }
    return 0;
}

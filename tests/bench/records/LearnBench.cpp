// Proves every puzzle of the course, and times the answers to right and wrong moves in them. With
// --opponent it instead plays simulated players against the adaptive opponent and with a handicap.

#include "bench/link/Timing.h"
#include "core/Random.h"
#include "gomoku/Handicap.h"
#include "review/Examiner.h"
#include "search/Opponent.h"
#include "text/study/PuzzleCourse.h"

#include <cstdio>

using namespace lian;
using namespace lian::gomoku;
using namespace lian::review;
using search::Level;
using search::Strength;

namespace {

int proveAll()
{
    search::Engine engine;
    int unproved = 0;
    for (const Puzzle &puzzle : coursePuzzles()) {
        engine.forget();
        if (!Examiner(engine).proves(puzzle)) {
            ++unproved;
            std::printf("UNPROVED %s\n", formatCourseRow(puzzle).c_str());
        }
    }
    std::printf("%zu puzzles, %d unproved\n", coursePuzzles().size(), unproved);
    return unproved;
}

/// The moves are those of level 1. A move of the stored solution needs
/// no search, so those are left out.
void timeAnswers()
{
    search::Engine engine;
    search::Engine player(1 << 20);
    std::vector<double> times;
    for (const Puzzle &puzzle : coursePuzzles()) {
        const Action action = search::act(player, puzzle.position, Level::One, times.size());
        const Point move = std::get<Place>(action).point;
        if (move != puzzle.solution.front())
            times.push_back(
                bench::timeMs([&] { Examiner(engine).rule(puzzle, puzzle.position, move); }));
    }
    std::printf(
        "%zu moves off the solution: median %.0f ms, 95th percentile %.0f ms, longest %.0f ms\n",
        times.size(), bench::percentile(times, 50), bench::percentile(times, 95),
        bench::percentile(times, 100));
}

/// The winner's colour. None for a draw.
Stone playOut(GameState state, Strength black, Strength white, std::uint64_t seed)
{
    static search::Engine engine(1 << 20);
    while (!state.isOver()) {
        const Strength strength = state.colourToMove() == Stone::Black ? black : white;
        state = *state.after(search::act(engine, state, strength, seed));
    }
    return state.outcome()->winner ? state.colourOf(*state.outcome()->winner) : Stone::None;
}

void playOpponents()
{
    constexpr int games = 100;
    Random random(1);
    for (const Strength player : {Strength{50}, Strength::of(Level::Two), Strength::of(Level::Four),
                                  Strength::of(Level::Six)}) {
        search::Adaptation adaptation;
        int wins = 0;
        for (int game = 0; game < games; ++game) {
            const bool isBlack = game % 2 == 0;
            const Stone winner = playOut({}, isBlack ? player : adaptation.strength,
                                         isBlack ? adaptation.strength : player, random.next());
            const bool hasWon = winner == (isBlack ? Stone::Black : Stone::White);
            wins += hasWon ? 1 : 0;
            if (winner != Stone::None)
                adaptation.add(hasWon);
        }
        std::printf("a player of strength %d wins %d of %d; the opponent ends at %d\n",
                    player.hundredths, wins, games, adaptation.strength.hundredths);
    }
    for (int stones = 0; stones <= maxHandicap; ++stones) {
        int wins = 0;
        for (int game = 0; game < games; ++game) {
            wins += playOut(withHandicap({}, stones), Strength::of(Level::One),
                            Strength::of(Level::Three), random.next())
                            == Stone::Black
                        ? 1
                        : 0;
        }
        std::printf("level 1 with %d extra stones wins %d of %d against level 3\n", stones, wins,
                    games);
    }
}

} // namespace

int main(int argc, char *argv[])
{
    if (argc > 1 && std::string_view(argv[1]) == "--opponent") {
        playOpponents();
        return 0;
    }
    timeAnswers();
    return proveAll() == 0 ? 0 : 1;
}

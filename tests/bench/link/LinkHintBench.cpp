#include "Timing.h"
#include "core/Names.h"
#include "link/GameState.h"
#include "link/Setup.h"
#include "link/Solver.h"

#include <cstdio>
#include <string>

using namespace lian;
using namespace lian::link;

namespace {

struct Tally
{
    std::array<int, 3> verdicts{};
    std::vector<double> times;
};

/// The player takes any legal pair, and asks for a hint before one move in five. A hint is
/// followed, and the game ends when one says that it is lost.
void playImperfectly(const Layout &layout, int seed, Tally &tally)
{
    GameState game = *startGame(layout, seed);
    Random player(seed);
    while (!game.isWon() && !game.isDeadEnd()) {
        Move move = player.pick(linkablePairs(game.board()));
        if (player.chance(20)) {
            Analysis hint;
            tally.times.push_back(bench::timeMs([&] {
                hint = solve(game.board(), {.shouldStop = bench::stopAfter(1000)}, game.plan());
            }));
            ++tally.verdicts[static_cast<std::size_t>(hint.solvability)];
            if (!hint.hint)
                return;
            game.adoptSolution(hint.solution);
            move = *hint.hint;
        }
        game = game.afterPair(move, 0)->state;
    }
}

bool hintsWin(const Layout &layout, int seed)
{
    GameState game = *startGame(layout, seed);
    while (!game.isWon()) {
        const Analysis hint =
            solve(game.board(), {.shouldStop = bench::stopAfter(1000)}, game.plan());
        if (hint.solvability != Solvability::Solvable)
            return false;
        game.adoptSolution(hint.solution);
        game = game.afterPair(*hint.hint, 0)->state;
    }
    return true;
}

} // namespace

/// Hints on Normal, under each shift. Fails if following them ever loses.
int main()
{
    constexpr int followedGames = 100;
    std::printf("Link, hints on Normal at 1 s a hint\n%-18s %6s %6s %6s %8s %8s %8s  %s\n", "shift",
                "safe", "lost", "open", "proved", "p95 ms", "p99 ms", "won by hints");
    bool allWon = true;
    Layout layout = layoutOf(setupOf(Preset::Normal));
    for (const Shift shift : allValues<Shift>()) {
        layout.shift = shift;
        Tally tally;
        for (int seed = 0; seed < (shift == Shift::None ? 500 : 50); ++seed)
            playImperfectly(layout, seed, tally);
        int won = 0;
        for (int seed = 0; seed < followedGames; ++seed)
            won += hintsWin(layout, seed) ? 1 : 0;
        allWon = allWon && won == followedGames;

        const auto [safe, lost, open] = tally.verdicts;
        std::printf("%-18s %6d %6d %6d %7.2f%% %8.2f %8.2f  %d of %d\n",
                    std::string(nameOf(shift)).c_str(), safe, lost, open,
                    100.0 * (safe + lost) / (safe + lost + open),
                    bench::percentile(tally.times, 95), bench::percentile(tally.times, 99), won,
                    followedGames);
    }
    return allWon ? 0 : 1;
}

#include "programs/cli/study/PuzzleCommands.h"

#include "review/PuzzleMiner.h"

#include <limits>

namespace lian::cli {

Group PuzzleCommands::group()
{
    return {"puzzle",
            tr("Make Gomoku puzzles."),
            {{"mine",
              tr("Find forced wins in the engine’s own games, and print them easiest first."),
              {},
              {{"count", tr("How many puzzles. The default is 240."), "N"},
               {"seed", tr("Decides the games. The default is 1."), "N"}},
              mine}}};
}

void PuzzleCommands::mine(Invocation &call)
{
    const int count = call.number("count", 240, 1, 10'000);
    const int seed = call.number("seed", 1, 0, std::numeric_limits<int>::max());
    if (call.failed())
        return;
    const auto progress = [&](int found) {
        if (found % 10 == 0)
            call.say(QStringLiteral("%1/%2").arg(found).arg(count));
    };
    for (const review::Puzzle &puzzle : review::minePuzzles(count, seed, progress))
        call.out() << review::formatPuzzle(puzzle).c_str() << '\n';
}

} // namespace lian::cli

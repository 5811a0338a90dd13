#include "programs/cli/study/PuzzleCommands.h"

#include "gomoku/Symmetry.h"
#include "review/PuzzleMiner.h"
#include "text/study/PuzzleCourse.h"

#include <limits>
#include <map>

namespace lian::cli {

Group PuzzleCommands::group()
{
    return {"puzzle",
            tr("List or make Gomoku puzzles."),
            {{"list", tr("Print the puzzle course as a table, easiest first."), {}, {}, list},
             {"mine",
              tr("Find forced wins in the engine’s own games, and print them easiest first."),
              {},
              {{"count", tr("How many puzzles. The default is 240."), "N"},
               {"seed", tr("Decides the games. The default is 1."), "N"}},
              mine}}};
}

void PuzzleCommands::list(Invocation &call)
{
    call.out() << std::string(review::courseHeader).c_str() << '\n';
    for (const review::Puzzle &puzzle : coursePuzzles())
        call.out() << review::formatCourseRow(puzzle).c_str() << '\n';
}

void PuzzleCommands::mine(Invocation &call)
{
    const int count = call.number("count", 240, 1, 10'000);
    const int seed = call.number("seed", 1, 0, std::numeric_limits<int>::max());
    if (call.failed())
        return;
    search::Engine engine(std::size_t{4} << 20);
    Random random(seed);
    std::map<std::pair<int, gomoku::Figure>, review::Puzzle> found; // The shortest first.
    const auto key = [](const review::Puzzle &puzzle) {
        return std::pair(puzzle.winIn(), figureOf(puzzle.position.board()));
    };
    const auto isNewWin = [&](const review::Puzzle &puzzle) {
        return puzzle.goal == review::Goal::Win && !found.contains(key(puzzle));
    };
    while (std::ssize(found) < count) {
        if (const auto puzzle =
                review::minePuzzle(engine, gomoku::Rule::Freestyle, random, isNewWin)) {
            found.emplace(key(*puzzle), *puzzle);
            if (found.size() % 10 == 0)
                call.say(QStringLiteral("%1/%2").arg(found.size()).arg(count));
        }
    }
    for (const auto &[rank, puzzle] : found)
        call.out() << review::formatPuzzle(puzzle).c_str() << '\n';
}

} // namespace lian::cli

#include "Table.h"
#include "Timing.h"
#include "link/Boards.h"
#include "link/Solver.h"

#include <cstdio>

using namespace lian;
using namespace lian::link;

/// Decides full-boards.tsv with a second a board. Fails if an answer is wrong.
int main()
{
    std::array<int, 3> verdicts{};
    int wrong = 0;
    std::vector<double> times;
    for (const QStringList &row : test::readTable("full-boards.tsv")) {
        const LinkBoard board = test::boardOfRow(row);
        Analysis analysis;
        times.push_back(bench::timeMs(
            [&] { analysis = solve(board, {.shouldStop = bench::stopAfter(1000)}); }));
        ++verdicts[static_cast<std::size_t>(analysis.solvability)];
        if (analysis.solvability == Solvability::Solvable)
            wrong += row[3] == u"unsolvable" || !test::clears(board, analysis.solution) ? 1 : 0;
        else if (analysis.solvability == Solvability::Unsolvable)
            wrong += row[3] == u"solvable" ? 1 : 0;
    }
    std::printf("Link, full-boards.tsv at 1 s a board: %d of %d decided (%d solvable, %d "
                "unsolvable), %d wrong\n"
                "  median %.2f ms, 95th percentile %.0f ms\n",
                verdicts[0] + verdicts[1], static_cast<int>(times.size()), verdicts[0], verdicts[1],
                wrong, bench::percentile(times, 50), bench::percentile(times, 95));
    return wrong == 0 ? 0 : 1;
}

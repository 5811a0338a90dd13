// Times the solvers on the published Renju problems: how long the wins by fours take, and how many
// of the others are won. An argument is the milliseconds that each of those may take.

#include "bench/link/Timing.h"
#include "search/Engine.h"
#include "search/RenjuProblems.h"
#include "search/WinByFours.h"

#include <cstdio>

using namespace lian;
using namespace lian::search;

int main(int argc, char *argv[])
{
    const Milliseconds allowed(argc > 1 ? QByteArray(argv[1]).toInt() : 2000);
    std::vector<double> fours;
    std::vector<double> others;
    int foursWon = 0;
    int othersWon = 0;
    int threatsWon = 0;
    for (const test::RenjuProblem &problem : test::renjuProblems()) {
        double start = bench::cpuMs();
        const auto elapsed = [&start] {
            return Milliseconds(static_cast<int>(bench::cpuMs() - start));
        };
        const Limits limits{.time = TimeBudget{allowed, allowed, elapsed}};
        if (problem.isByFours) {
            foursWon += findWinByFours(problem.setup, limits).line.empty() ? 0 : 1;
            fours.push_back(bench::cpuMs() - start);
            continue;
        }
        othersWon += Engine().solve(problem.setup, limits) ? 1 : 0;
        others.push_back(bench::cpuMs() - std::exchange(start, bench::cpuMs()));
        threatsWon += Engine().solveByThreats(problem.setup, limits).line.empty() ? 0 : 1;
        others.push_back(bench::cpuMs() - start);
    }
    if (fours.empty() || others.empty()) {
        std::puts("Skipped: LIAN_RENJU_PROBLEMS names no table of problems");
        return 0;
    }
    std::printf("By fours: %d of %zu won, median %.1f ms, longest %.1f ms\n", foursWon,
                fours.size(), bench::percentile(fours, 50), bench::percentile(fours, 100));
    std::printf("Others: %d of %zu won, and %d by threats alone; longest %.1f ms of %d\n",
                othersWon, others.size() / 2, threatsWon, bench::percentile(others, 100),
                static_cast<int>(allowed.count()));
    return 0;
}

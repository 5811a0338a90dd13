// Times the solver on the published Renju problems: how long the wins by fours take, and how late
// solve() answers on the others. An argument is the milliseconds that each of those may take.

#include "bench/link/Timing.h"
#include "search/Engine.h"
#include "search/RenjuProblems.h"
#include "search/WinByFours.h"

#include <cstdio>

using namespace lian;
using namespace lian::search;

int main(int argc, char *argv[])
{
    const Milliseconds allowed(argc > 1 ? QByteArray(argv[1]).toInt() : 200);
    std::vector<double> fours;
    std::vector<double> others;
    int foursWon = 0;
    int othersWon = 0;
    for (const test::RenjuProblem &problem : test::renjuProblems()) {
        const double start = bench::cpuMs();
        const auto elapsed = [start] {
            return Milliseconds(static_cast<int>(bench::cpuMs() - start));
        };
        const Limits limits{.time = TimeBudget{allowed, allowed, elapsed}};
        if (problem.isByFours)
            foursWon += findWinByFours(problem.setup, limits).line.empty() ? 0 : 1;
        else
            othersWon += Engine().solve(problem.setup, limits) ? 1 : 0;
        (problem.isByFours ? fours : others).push_back(bench::cpuMs() - start);
    }
    if (fours.empty() || others.empty()) {
        std::puts("Skipped: LIAN_RENJU_PROBLEMS names no table of problems");
        return 0;
    }
    std::printf("By fours: %d of %zu won, median %.1f ms, longest %.1f ms\n", foursWon,
                fours.size(), bench::percentile(fours, 50), bench::percentile(fours, 100));
    std::printf("Others: %d of %zu won, longest %.1f ms of %d\n", othersWon, others.size(),
                bench::percentile(others, 100), static_cast<int>(allowed.count()));
    return 0;
}

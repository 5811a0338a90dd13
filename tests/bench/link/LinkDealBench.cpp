#include "Timing.h"
#include "core/Names.h"
#include "link/Dealer.h"
#include "link/Paths.h"
#include "link/Setup.h"

#include <cstdio>
#include <cstdlib>

using namespace lian;
using namespace lian::link;

namespace {

void measureListing()
{
    constexpr int boards = 100;
    constexpr int repeats = 500;
    std::vector<double> times;
    times.reserve(repeats);
    std::size_t pairs = 0;
    std::vector<LinkBoard> halfCleared;
    for (int seed = 0; seed < boards; ++seed) {
        Deal dealt = *deal(layoutOf({.rows = 20, .columns = 20}), seed);
        for (const Move move : std::span(dealt.solution).first(dealt.solution.size() / 2))
            dealt.board.remove(move);
        halfCleared.push_back(dealt.board);
    }
    // Each round goes through all the boards, so that the processor cannot learn one's branches.
    for (int i = 0; i < repeats; ++i) {
        times.push_back(1000.0 / boards * bench::timeMs([&] {
                            for (const LinkBoard &board : halfCleared)
                                pairs += linkablePairs(board).size();
                        }));
    }
    std::printf("Link, every linkable pair of a half-cleared 20x20 board: %.1f us (%d pairs)\n",
                bench::percentile(times, 50), static_cast<int>(pairs / boards / repeats));
}

std::vector<double> dealTimes(int side, Shift shift, int count)
{
    std::vector<double> times;
    for (int seed = 0; seed < count; ++seed) {
        const Edge edge = seed % 2 == 0 ? Edge::Open : Edge::Closed;
        const Layout layout =
            layoutOf({.rows = side, .columns = side, .shift = shift, .edge = edge});
        times.push_back(bench::timeMs([&] {
            if (!deal(layout, seed))
                std::abort();
        }));
    }
    return times;
}

/// Equal neighbours on the classic board, as a multiple of those in a uniform shuffle.
double clumping(Shift shift, Edge edge)
{
    constexpr int deals = 200;
    constexpr double uniform = 263 * 3.0 / 143; // Pairs of neighbours, and the chance of a twin.
    int equal = 0;
    for (int seed = 0; seed < deals; ++seed) {
        const LinkBoard board =
            deal(layoutOf({.rows = 9, .columns = 16, .shift = shift, .edge = edge}), seed)->board;
        for (const Point p : board.points()) {
            for (const Point next : {p + Point{1, 0}, p + Point{0, 1}})
                equal += board.hasTileAt(next) && board[next] == board[p] ? 1 : 0;
        }
    }
    return equal / uniform / deals;
}

} // namespace

int main()
{
    measureListing();
    std::printf("Link, deals of 36 kinds\n%-18s %14s %14s  %s\n", "shift", "20x20 p99 ms",
                "40x40 max ms", "equal neighbours, open and closed");
    for (const Shift shift : allValues<Shift>()) {
        std::printf("%-18s %14.2f %14.1f  %.2f %.2f\n", std::string(nameOf(shift)).c_str(),
                    bench::percentile(dealTimes(20, shift, 400), 99),
                    bench::percentile(dealTimes(40, shift, 20), 100), clumping(shift, Edge::Open),
                    clumping(shift, Edge::Closed));
    }
}

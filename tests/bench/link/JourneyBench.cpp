// Has simulated players go through every level, and prints what the order, the clock and the star
// time are set by: a casual player's times, how often a casual player and a child win, and how
// often each earns the star. It also times the dealer.

#include "Timing.h"
#include "link/Scoring.h"
#include "link/Seeker.h"
#include "text/Journey.h"

#include <cstdio>

using namespace lian;
using namespace lian::link;

namespace {

constexpr int games = 200;

struct Tally
{
    std::vector<double> seconds; ///< Of the wins.
    int stars = 0;
    int deadEnds = 0;

    int percentWon() const { return static_cast<int>(100 * seconds.size() / games); }
    double timeAt(std::size_t percent) const
    {
        return seconds.empty() ? 0 : bench::percentile(seconds, percent);
    }
};

Tally tally(const Layout &layout, double pace)
{
    Tally result;
    for (int seed = 0; seed < games; ++seed) {
        const Outing outing = playThrough(layout, pace, seed);
        result.deadEnds += outing.deadEnds;
        if (!outing.isWon)
            continue;
        result.seconds.push_back(std::chrono::duration<double>(outing.time).count());
        result.stars += result.seconds.back() <= parSeconds(layout) ? 1 : 0;
    }
    return result;
}

} // namespace

int main(int argc, char *argv[])
{
    std::printf(
        "level\tpairs\tmedian s\t40%% s\t90%% s\twon\tstar\tchild won\tdead ends\tdeal ms\tname\n");
    for (int level = argc > 1 ? QByteArray(argv[1]).toInt() : 1; level <= Journey::levelCount();
         ++level) {
        const Layout &layout = Journey::layout(level);
        std::vector<double> dealing;
        for (int seed = 0; seed < games; ++seed) {
            bool isDealt = false;
            dealing.push_back(bench::timeMs([&] { isDealt = bool(deal(layout, seed)); }));
            if (!isDealt) {
                std::printf("Level %d cannot be dealt from seed %d\n", level, seed);
                return 1;
            }
        }
        const Tally casual = tally(layout, 1);
        std::printf("%d\t%d\t%.0f\t%.0f\t%.0f\t%d\t%d\t%d\t%.2f\t%.1f\t%s\n", level,
                    layout.tileCount() / 2, casual.timeAt(50), casual.timeAt(40), casual.timeAt(90),
                    casual.percentWon(), 100 * casual.stars / games,
                    tally(layout, Seeker::childsPace).percentWon(), 1.0 * casual.deadEnds / games,
                    bench::percentile(dealing, 99), layout.name.c_str());
    }
    return 0;
}

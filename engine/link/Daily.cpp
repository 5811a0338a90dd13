#include "link/Daily.h"

#include "core/Names.h"
#include "core/Random.h"
#include "link/GameCode.h"

#include <chrono>

namespace lian::link {

Daily dailyGame(int year, int month, int day)
{
    namespace chrono = std::chrono;
    constexpr std::array<Point, 6> sizes{{{12, 8}, {14, 8}, {14, 9}, {16, 9}, {14, 10}, {16, 10}}};
    constexpr auto shifts = allValues<Shift>();
    // A stride through the list, so that one day's shift is not the mirror of the last.
    constexpr int shiftStride = 5;

    const chrono::sys_days date = chrono::year(year) / month / day;
    const auto dayNumber =
        static_cast<std::uint64_t>((date - chrono::sys_days(chrono::year(1) / 1 / 1)).count());
    Random random(dayNumber);
    const Point size = random.pick(sizes);
    const int tiles = size.x * size.y;

    Setup setup = setupOf(Preset::Normal);
    setup.rows = size.y;
    setup.columns = size.x;
    setup.kinds = tiles / 4 - random.below(tiles / 16);
    setup.seconds = (tiles * 7 / 2 + 29) / 30 * 30;
    setup.shift = shifts[dayNumber * shiftStride % shifts.size()];
    setup.edge = random.chance(15) ? Edge::Closed : Edge::Open;
    return {setup, random.next() % shortSeedCount};
}

} // namespace lian::link

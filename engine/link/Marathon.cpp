#include "link/Marathon.h"

#include <algorithm>

namespace lian::link {
namespace {

/// The first board.
Setup openerOf(Preset difficulty)
{
    constexpr std::array<Setup, 3> setups{{
        {.rows = 7, .columns = 12, .kinds = 16, .seconds = 240, .items = {6, 4}},
        {.rows = 8, .columns = 14, .kinds = 24, .seconds = 210, .items = {4, 3}},
        {.rows = 9, .columns = 16, .kinds = 32, .seconds = 180, .items = {2, 2}},
    }};
    return setups[static_cast<std::size_t>(difficulty)];
}

} // namespace

Marathon Marathon::begin(Preset difficulty)
{
    const Items items = openerOf(difficulty).items;
    return {.difficulty = difficulty, .lives = items.shuffles, .hints = items.hints};
}

Layout Marathon::layout() const
{
    constexpr int fewestSeconds = 10;
    Setup setup = openerOf(difficulty);
    setup.shift = shifts[cleared % boardsPerLap];
    setup.kinds += std::min(cleared, boardsPerLap - 1);
    setup.items = {hints, lives};
    for (int done = 1; done < lap() && setup.seconds > fewestSeconds; ++done)
        setup.seconds = std::max(setup.seconds * 2 / 3, fewestSeconds);
    return layoutOf(setup);
}

Marathon Marathon::next(Items left, int boardScore, std::chrono::milliseconds boardTime) const
{
    return {difficulty,
            cleared + 1,
            score + boardScore,
            time + boardTime,
            std::min(left.shuffles + 1, maxItems),
            std::min(left.hints + 1, maxItems),
            isAssisted};
}

} // namespace lian::link

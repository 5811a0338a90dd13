#include "link/Setup.h"

namespace lian::link {

Setup setupOf(Preset preset)
{
    constexpr std::array<Setup, 3> setups{{
        {.rows = 6, .columns = 10, .kinds = 15, .seconds = 300, .items = {5, 3, 3}, .kinder = true},
        {.rows = 9, .columns = 16, .kinds = 36, .seconds = 480, .items = {3, 2, 2}},
        {.rows = 12, .columns = 18, .kinds = faceCount, .seconds = 540, .items = {1, 1, 1}},
    }};
    return setups[static_cast<std::size_t>(preset)];
}

Layout layoutOf(const Setup &setup)
{
    return {.cells = {setup.columns, setup.rows, Cell::blank()},
            .shift = setup.shift,
            .edge = setup.edge,
            .kinds = setup.kinds,
            .kinder = setup.kinder,
            .seconds = setup.seconds,
            .items = setup.items};
}

} // namespace lian::link

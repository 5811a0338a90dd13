#pragma once

#include "link/Setup.h"

#include <cstdint>

namespace lian::link {

struct Daily
{
    Setup setup;
    std::uint64_t seed = 0;
};

/// The game that everyone gets on a date. Any 13 days in a row go through all the shifts.
/// Precondition: the date is a Gregorian one, from year 1 on.
Daily dailyGame(int year, int month, int day);

} // namespace lian::link

#include "search/Limits.h"

#include <algorithm>

namespace lian::search {

TimeBudget TimeBudget::shareOf(const Clock &clock)
{
    constexpr int movesToPlanFor = 20;
    constexpr Milliseconds reserve(50);

    const Milliseconds usable = std::max(clock.left - reserve, Milliseconds(0));
    const Milliseconds share = usable / movesToPlanFor + clock.increment * 3 / 4;
    const Milliseconds maximum = std::min(share * 2, usable / 3);
    return {std::min(share * 2 / 3, maximum), maximum, clock.elapsed};
}

} // namespace lian::search

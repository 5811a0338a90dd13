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

Limits Limits::part(int number, int count) const
{
    Limits share = *this;
    if (nodes)
        *share.nodes /= count;
    if (time)
        share.time->target = share.time->maximum = time->target * number / count;
    return share;
}

} // namespace lian::search

#include "search/Score.h"

#include <algorithm>

namespace lian::search {

Score calibrated(Score score, int stones)
{
    const int measuredPerLogit = std::clamp(123 + 21 * stones / 5, 164, 520);
    return isProven(score)
               ? score
               : std::clamp(score * scorePerLogit / measuredPerLogit, -maxEstimate, maxEstimate);
}

} // namespace lian::search

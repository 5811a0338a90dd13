#include "search/Score.h"

#include <algorithm>

namespace lian::search {

Score calibrated(Score score, int stones)
{
    const int measuredPerLogit = std::clamp(105 + 18 * stones / 5, 140, 450);
    return isProven(score)
               ? score
               : std::clamp(score * scorePerLogit / measuredPerLogit, -maxEstimate, maxEstimate);
}

} // namespace lian::search

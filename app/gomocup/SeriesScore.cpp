#include "gomocup/SeriesScore.h"

#include <cmath>

namespace lian::gomocup {

double SeriesScore::share() const
{
    return (wins + draws / 2.0) / games();
}

SeriesScore::Interval SeriesScore::interval() const
{
    constexpr double z = 1.96;
    const double n = games() - repeats;
    const double p = share();
    const double middle = (n * p + z * z / 2) / (n + z * z);
    const double radius = z * std::sqrt(n * p * (1 - p) + z * z / 4) / (n + z * z);
    return {wins + draws == 0 ? 0 : middle - radius, losses + draws == 0 ? 1 : middle + radius};
}

double eloDifference(double share)
{
    return 400 * (std::log10(share) - std::log10(1 - share));
}

} // namespace lian::gomocup

#include "search/network/Kernels.h"

#include "search/network/Network.h"
#include "search/network/PortableVectors.h"

#include <limits>
#include <utility>

#if defined(__GNUC__) && defined(__x86_64__)
#include "search/network/Avx2Vectors.h"
#elif defined(__aarch64__)
#include "search/network/NeonVectors.h"
#endif

namespace lian::search::network {

/// Dividing by a power of two, rounding down, is quickest as a shift by this much.
template <int Divisor>
    requires(std::has_single_bit(unsigned{Divisor}))
constexpr int shiftFor = std::countr_zero(unsigned{Divisor});

/// The points of a logit that is counted in units of `Unit` times hiddenUnit.
template <int Unit>
constexpr Score scoreOf(int logit)
{
    const int points = scorePerLogit * (logit >> shiftFor<Unit>);
    return points >> shiftFor<hiddenUnit>;
}

/// Where the colour's view starts among a cell's features. The other view is in the other half.
constexpr int viewStart(Stone colour)
{
    return colour == Stone::Black ? 0 : viewWidth;
}

/// What a new stone adds to the key of the cell at each offset from it, negative ones included.
inline const SightKey *keysOfStone(Stone colour)
{
    static constexpr auto keys = [] {
        PerColour<std::array<SightKey, 2 * windowReach + 1>> all{};
        for (const Stone stone : colours) {
            for (int offset = -windowReach; offset <= windowReach; ++offset)
                all[stone][windowReach + offset] = sightKeyOf(withStone(0, -offset, stone));
        }
        return all;
    }();
    return &keys[colour][windowReach];
}

/// The free cells within a cell's four views, which are also those that see it.
inline Star freeInSight(const View *views)
{
    const PerColour<Star> taken =
        Star::taken({windowOfKey(views[0].key), windowOfKey(views[1].key),
                     windowOfKey(views[2].key), windowOfKey(views[3].key)});
    return Star::between(-sightReach, sightReach) - Star::between(0, 0) - taken[Stone::Black]
           - taken[Stone::White];
}

// NOLINTBEGIN(readability-duplicate-include)
#define LIAN_TARGET
namespace portable {
#include "search/network/Loops.h"
}
#ifdef __aarch64__
namespace neon {
#include "search/network/Loops.h"
}
#endif
#undef LIAN_TARGET

#ifdef LIAN_AVX2
#define LIAN_TARGET LIAN_AVX2
namespace avx2 {
#include "search/network/Loops.h"
}
#undef LIAN_TARGET
#endif
// NOLINTEND(readability-duplicate-include)

const std::vector<Kernels> &Kernels::available()
{
    static const std::vector<Kernels> sets = [] {
        std::vector found{portable::kernels};
#ifdef LIAN_AVX2
        if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi"))
            found.push_back(avx2::kernels);
#elif defined(__aarch64__)
        found.push_back(neon::kernels);
#endif
        return found;
    }();
    return sets;
}

} // namespace lian::search::network

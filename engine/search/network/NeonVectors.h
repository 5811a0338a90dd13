#pragma once

#include <arm_neon.h>
#include <cstdint>
#include <cstring>

// The operations of PortableVectors.h in NEON, which every 64-bit Arm processor has.

namespace lian::search::network::neon {

using Vector = int16x8_t;
using Sums = int32x4_t;

inline Vector load(const std::int16_t *numbers)
{
    return vld1q_s16(numbers);
}
inline void store(std::int16_t *numbers, Vector vector)
{
    vst1q_s16(numbers, vector);
}
inline Vector repeated(std::int16_t number)
{
    return vdupq_n_s16(number);
}
inline Vector repeatedPair(const std::int16_t *pair)
{
    std::int32_t both = 0;
    std::memcpy(&both, pair, sizeof both);
    return vreinterpretq_s16_s32(vdupq_n_s32(both));
}
inline Vector plus(Vector a, Vector b)
{
    return vaddq_s16(a, b);
}
inline Vector minus(Vector a, Vector b)
{
    return vsubq_s16(a, b);
}
inline Vector saturatedPlus(Vector a, Vector b)
{
    return vqaddq_s16(a, b);
}
inline Vector lesser(Vector a, Vector b)
{
    return vminq_s16(a, b);
}
inline Vector greater(Vector a, Vector b)
{
    return vmaxq_s16(a, b);
}
inline Vector lesserUnsigned(Vector a, Vector b)
{
    return vreinterpretq_s16_u16(vminq_u16(vreinterpretq_u16_s16(a), vreinterpretq_u16_s16(b)));
}
inline Sums withProducts(Sums sums, Vector a, Vector b)
{
    return vaddq_s32(sums,
                     vpaddq_s32(vmull_s16(vget_low_s16(a), vget_low_s16(b)), vmull_high_s16(a, b)));
}

template <int Shift>
Vector narrowed(Sums low, Sums high)
{
    return vcombine_s16(vqshrn_n_s32(low, Shift), vqshrn_n_s32(high, Shift));
}

inline int total(Sums sums)
{
    return vaddvq_s32(sums);
}

} // namespace lian::search::network::neon

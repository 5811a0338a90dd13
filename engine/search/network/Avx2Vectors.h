#pragma once

#include <cstdint>
#include <cstring>
#include <immintrin.h>

// The operations of PortableVectors.h in AVX2.
//
// Only the functions with this attribute are compiled for it. A flag for a whole file would
// also apply to the inline functions of its headers, and the linker might pick those copies for
// everyone.
#define LIAN_AVX2 [[gnu::target("avx2,bmi")]]

namespace lian::search::network::avx2 {

using Vector = __m256i;
using Sums = __m256i;

LIAN_AVX2 inline Vector load(const std::int16_t *numbers)
{
    return _mm256_loadu_si256(reinterpret_cast<const Vector *>(numbers));
}
LIAN_AVX2 inline void store(std::int16_t *numbers, Vector vector)
{
    _mm256_storeu_si256(reinterpret_cast<Vector *>(numbers), vector);
}
LIAN_AVX2 inline Vector repeated(std::int16_t number)
{
    return _mm256_set1_epi16(number);
}
LIAN_AVX2 inline Vector repeatedPair(const std::int16_t *pair)
{
    std::int32_t both = 0;
    std::memcpy(&both, pair, sizeof both);
    return _mm256_set1_epi32(both);
}
LIAN_AVX2 inline Vector plus(Vector a, Vector b)
{
    return _mm256_add_epi16(a, b);
}
LIAN_AVX2 inline Vector minus(Vector a, Vector b)
{
    return _mm256_sub_epi16(a, b);
}
LIAN_AVX2 inline Vector saturatedPlus(Vector a, Vector b)
{
    return _mm256_adds_epi16(a, b);
}
LIAN_AVX2 inline Vector lesser(Vector a, Vector b)
{
    return _mm256_min_epi16(a, b);
}
LIAN_AVX2 inline Vector greater(Vector a, Vector b)
{
    return _mm256_max_epi16(a, b);
}
LIAN_AVX2 inline Vector lesserUnsigned(Vector a, Vector b)
{
    return _mm256_min_epu16(a, b);
}
LIAN_AVX2 inline Sums withProducts(Sums sums, Vector a, Vector b)
{
    return _mm256_add_epi32(sums, _mm256_madd_epi16(a, b));
}

/// Packing works within each 128 bits, so the pieces come out shuffled.
template <int Shift>
LIAN_AVX2 inline Vector narrowed(Sums low, Sums high)
{
    const Vector packed =
        _mm256_packs_epi32(_mm256_srai_epi32(low, Shift), _mm256_srai_epi32(high, Shift));
    return _mm256_permute4x64_epi64(packed, 0b11'01'10'00);
}

LIAN_AVX2 inline int total(Sums sums)
{
    const __m128i four =
        _mm_add_epi32(_mm256_castsi256_si128(sums), _mm256_extracti128_si256(sums, 1));
    const __m128i two = _mm_add_epi32(four, _mm_srli_si128(four, 8));
    return _mm_cvtsi128_si32(_mm_add_epi32(two, _mm_srli_si128(two, 4)));
}

} // namespace lian::search::network::avx2

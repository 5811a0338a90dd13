#include "search/network/Kernels.h"

#if defined(__GNUC__) && defined(__x86_64__)

#include <immintrin.h>

// Only these functions are compiled for AVX2. A flag for the whole file would also apply to the
// inline functions of its headers, and the linker might pick those copies for everyone.
#define LIAN_AVX2 [[gnu::target("avx2")]]

namespace lian::search::network {
namespace wide {
namespace {

constexpr int lanes = 16;
constexpr int partCount = cellWidth / lanes;

LIAN_AVX2 __m256i load(const void *numbers, int part)
{
    return _mm256_loadu_si256(static_cast<const __m256i *>(numbers) + part);
}

LIAN_AVX2 void store(void *numbers, int part, __m256i value)
{
    _mm256_storeu_si256(static_cast<__m256i *>(numbers) + part, value);
}

LIAN_AVX2 __m256i clip(__m256i features)
{
    return _mm256_min_epi16(_mm256_max_epi16(features, _mm256_setzero_si256()),
                            _mm256_set1_epi16(highestFeature));
}

LIAN_AVX2 __m128i addHalves(__m256i sums)
{
    return _mm_add_epi32(_mm256_castsi256_si128(sums), _mm256_extracti128_si256(sums, 1));
}

LIAN_AVX2 void update(const Features *sights, const Features *stack,
                      std::span<const Change> changes, Slot taken, Features *results,
                      Pooled &pooled)
{
    __m256i sums[partCount];
    for (int part = 0; part < partCount; ++part)
        sums[part] = _mm256_sub_epi16(load(&pooled, part), clip(load(&stack[taken], part)));
    for (const Change change : changes) {
        for (int part = 0; part < partCount; ++part) {
            const __m256i before = load(&stack[change.before], part);
            const __m256i after =
                _mm256_add_epi16(_mm256_sub_epi16(before, load(&sights[change.from], part)),
                                 load(&sights[change.to], part));
            store(results, part, after);
            sums[part] = _mm256_add_epi16(sums[part], _mm256_sub_epi16(clip(after), clip(before)));
        }
        ++results;
    }
    for (int part = 0; part < partCount; ++part)
        store(&pooled, part, sums[part]);
}

template <int Width>
LIAN_AVX2 __m256i product(const std::int16_t *row, const std::int16_t *inputs)
{
    __m256i sums = _mm256_setzero_si256();
    for (int part = 0; part < Width / lanes; ++part)
        sums = _mm256_add_epi32(sums, _mm256_madd_epi16(load(row, part), load(inputs, part)));
    return sums;
}

/// Four rows at a time, which share the work of adding up their lanes.
template <int Width>
LIAN_AVX2 void multiplyRows(const std::int16_t *rows, const std::int16_t *inputs,
                            std::span<std::int32_t> outputs)
{
    for (std::size_t i = 0; i < outputs.size(); i += 4, rows += 4 * Width) {
        const __m256i low =
            _mm256_hadd_epi32(product<Width>(rows, inputs), product<Width>(rows + Width, inputs));
        const __m256i high = _mm256_hadd_epi32(product<Width>(rows + 2 * Width, inputs),
                                               product<Width>(rows + 3 * Width, inputs));
        _mm_storeu_si128(reinterpret_cast<__m128i *>(&outputs[i]),
                         addHalves(_mm256_hadd_epi32(low, high)));
    }
}

LIAN_AVX2 void multiply(const std::int16_t *rows, std::span<const std::int16_t> inputs,
                        std::span<std::int32_t> outputs)
{
    if (inputs.size() > hiddenWidth)
        multiplyRows<cellWidth>(rows, inputs.data(), outputs);
    else
        multiplyRows<hiddenWidth>(rows, inputs.data(), outputs);
}

LIAN_AVX2 void weigh(const Features *stack, std::span<const Slot> slots, const Features &factors,
                     std::int32_t *outputs)
{
    for (const Slot slot : slots) {
        __m256i sums = _mm256_setzero_si256();
        for (int part = 0; part < partCount; ++part) {
            sums = _mm256_add_epi32(
                sums, _mm256_madd_epi16(clip(load(&stack[slot], part)), load(&factors, part)));
        }
        const __m128i four = addHalves(sums);
        const __m128i two = _mm_add_epi32(four, _mm_srli_si128(four, 8));
        *outputs++ = _mm_cvtsi128_si32(_mm_add_epi32(two, _mm_srli_si128(two, 4)));
    }
}

} // namespace
} // namespace wide

const Kernels *Kernels::avx2()
{
    static constexpr Kernels kernels{wide::update, wide::multiply, wide::weigh};
    return __builtin_cpu_supports("avx2") ? &kernels : nullptr;
}

} // namespace lian::search::network

#else

const lian::search::network::Kernels *lian::search::network::Kernels::avx2()
{
    return nullptr;
}

#endif

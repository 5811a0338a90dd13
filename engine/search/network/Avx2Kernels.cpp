#include "search/network/Kernels.h"

#if defined(__GNUC__) && defined(__x86_64__)

#include <cstring>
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

LIAN_AVX2 __m256i clamp(__m256i numbers, std::int16_t lowest, std::int16_t highest)
{
    return _mm256_min_epi16(_mm256_max_epi16(numbers, _mm256_set1_epi16(lowest)),
                            _mm256_set1_epi16(highest));
}

LIAN_AVX2 __m256i clip(__m256i features)
{
    return clamp(features, 0, highestFeature);
}

LIAN_AVX2 void update(const Features *sights, const Features *stack,
                      std::span<const Change> changes, Slot taken, Features *results,
                      Pooled &pooled)
{
    __m256i sums[partCount];
    for (int part = 0; part < partCount; ++part)
        sums[part] = _mm256_sub_epi16(load(&pooled, part), clip(load(&stack[taken], part)));
    for (const Change &change : changes) {
        const Features *old = &stack[change.before];
        const Features *from = &sights[change.from];
        const Features *to = &sights[change.to];
        for (int part = 0; part < partCount; ++part) {
            const __m256i before = load(old, part);
            const __m256i after =
                _mm256_add_epi16(_mm256_sub_epi16(before, load(from, part)), load(to, part));
            store(results, part, after);
            sums[part] = _mm256_add_epi16(sums[part], _mm256_sub_epi16(clip(after), clip(before)));
        }
        ++results;
    }
    for (int part = 0; part < partCount; ++part)
        store(&pooled, part, sums[part]);
}

LIAN_AVX2 void pass(const Layer &layer, std::span<const std::int16_t> inputs,
                    std::span<std::int16_t> outputs)
{
    const std::int16_t *weights = layer.weights;
    constexpr int parts = 2 * rowsAtOnce / lanes;
    for (std::size_t row = 0; row < outputs.size(); row += rowsAtOnce) {
        __m256i sums[parts]{};
#pragma GCC unroll 4
        for (std::size_t input = 0; input < inputs.size(); input += 2, weights += 2 * rowsAtOnce) {
            std::int32_t two = 0;
            std::memcpy(&two, &inputs[input], sizeof two);
            const __m256i pair = _mm256_set1_epi32(two);
            for (int part = 0; part < parts; ++part)
                sums[part] =
                    _mm256_add_epi32(sums[part], _mm256_madd_epi16(pair, load(weights, part)));
        }
        for (int part = 0; part < parts / 2; ++part) {
            // Packing works within each half, so the quarters come out crossed. It saturates only
            // far beyond the layer's bounds.
            const __m256i packed =
                _mm256_packs_epi32(_mm256_srai_epi32(sums[2 * part], layer.shift),
                                   _mm256_srai_epi32(sums[2 * part + 1], layer.shift));
            const __m256i biased = _mm256_adds_epi16(
                _mm256_permute4x64_epi64(packed, 0b11'01'10'00), load(layer.biases + row, part));
            store(&outputs[row], part, clamp(biased, layer.lowest, layer.highest));
        }
    }
}

LIAN_AVX2 void weigh(const Features *stack, std::span<const Slot> slots, const Features &factors,
                     std::int32_t *outputs)
{
    // A copy that the outputs cannot overlap stays in registers.
    __m256i parts[partCount];
    for (int part = 0; part < partCount; ++part)
        parts[part] = load(&factors, part);
    for (const Slot slot : slots) {
        __m256i sums = _mm256_setzero_si256();
        for (int part = 0; part < partCount; ++part)
            sums = _mm256_add_epi32(sums,
                                    _mm256_madd_epi16(clip(load(&stack[slot], part)), parts[part]));
        const __m128i four =
            _mm_add_epi32(_mm256_castsi256_si128(sums), _mm256_extracti128_si256(sums, 1));
        const __m128i two = _mm_add_epi32(four, _mm_srli_si128(four, 8));
        *outputs++ = _mm_cvtsi128_si32(_mm_add_epi32(two, _mm_srli_si128(two, 4)));
    }
}

} // namespace
} // namespace wide

const Kernels *Kernels::avx2()
{
    static constexpr Kernels kernels{wide::update, wide::pass, wide::weigh};
    return __builtin_cpu_supports("avx2") ? &kernels : nullptr;
}

} // namespace lian::search::network

#else

const lian::search::network::Kernels *lian::search::network::Kernels::avx2()
{
    return nullptr;
}

#endif

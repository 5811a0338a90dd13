#include "search/network/Kernels.h"

#include <numeric>

namespace lian::search::network {
namespace plain {
namespace {

void update(const Features *sights, const Features *stack, std::span<const Change> changes,
            Slot taken, Features *results, Pooled &pooled)
{
    // Local copies cannot overlap anything, which lets the compiler use vector instructions.
    Pooled sums = pooled;
    for (int i = 0; i < cellWidth; ++i)
        sums.values[i] -= clipped(stack[taken].values[i]);
    for (const Change &change : changes) {
        Features result;
        for (int i = 0; i < cellWidth; ++i) {
            const std::int16_t before = stack[change.before].values[i];
            result.values[i] = before - sights[change.from].values[i] + sights[change.to].values[i];
            sums.values[i] += clipped(result.values[i]) - clipped(before);
        }
        *results++ = result;
    }
    pooled = sums;
}

void multiply(const std::int16_t *rows, std::span<const std::int16_t> inputs,
              std::span<std::int32_t> outputs)
{
    for (std::int32_t &output : outputs) {
        output = std::inner_product(inputs.begin(), inputs.end(), rows, 0);
        rows += inputs.size();
    }
}

void weigh(const Features *stack, std::span<const Slot> slots, const Features &factors,
           std::int32_t *outputs)
{
    for (const Slot slot : slots) {
        std::int32_t sum = 0;
        for (int i = 0; i < cellWidth; ++i)
            sum += clipped(stack[slot].values[i]) * factors.values[i];
        *outputs++ = sum;
    }
}

} // namespace
} // namespace plain

const Kernels &Kernels::portable()
{
    static constexpr Kernels kernels{plain::update, plain::multiply, plain::weigh};
    return kernels;
}

} // namespace lian::search::network

#include "search/network/Kernels.h"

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

void pass(const Layer &layer, std::span<const std::int16_t> inputs, std::span<std::int16_t> outputs)
{
    const std::int16_t *weights = layer.weights;
    for (std::size_t row = 0; row < outputs.size(); row += rowsAtOnce) {
        std::array<std::int32_t, rowsAtOnce> sums{};
        for (std::size_t input = 0; input < inputs.size(); input += 2) {
            for (std::int32_t &sum : sums) {
                sum += weights[0] * inputs[input] + weights[1] * inputs[input + 1];
                weights += 2;
            }
        }
        for (int i = 0; i < rowsAtOnce; ++i) {
            outputs[row + i] = std::clamp<int>((sums[i] >> layer.shift) + layer.biases[row + i],
                                               layer.lowest, layer.highest);
        }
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
    static constexpr Kernels kernels{plain::update, plain::pass, plain::weigh};
    return kernels;
}

} // namespace lian::search::network

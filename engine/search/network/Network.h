#pragma once

#include "search/network/Kernels.h"
#include "search/network/Weights.h"

#include <vector>

namespace lian::search::network {

/// The weights, made ready for one rule. It never changes, so threads can share it.
struct Network
{
    /// The weights must outlive the network.
    Network(const Weights &learned, gomoku::Rule playedRule,
            const Kernels &loops = Kernels::fastest());

    gomoku::Rule rule;
    const std::int16_t *weights;
    const Kernels &kernels;
    std::vector<Features> sights;
    /// The weights of the layers, interleaved.
    alignas(64) std::array<std::int16_t, hiddenWidth * cellWidth> first;
    alignas(64) std::array<std::int16_t, hiddenWidth * hiddenWidth> second;
    alignas(64) std::array<std::int16_t, cellWidth * hiddenWidth> policy;
    /// Added to a move's priority, by the age of an earlier move and cellCount plus the step.
    std::array<std::array<std::int16_t, 2 * cellCount>, 2> steps{};
};

} // namespace lian::search::network

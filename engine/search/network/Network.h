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
            const Kernels &loops = Kernels::available().back());

    /// What is added to a move's priority, by its cell, for its step from the last move (age 0) or
    /// the one before (age 1).
    const std::int16_t *stepsFrom(Cell earlier, int age) const
    {
        static constexpr std::array<std::int16_t, cellCount> none{};
        return earlier == noCell ? none.data() : &steps[age][cellCount - earlier];
    }

    gomoku::Rule rule;
    const std::int16_t *weights;
    Kernels kernels;
    const SightTable &sightTable = SightTable::instance();
    std::vector<Features> sights;
    /// The weights of the layers, interleaved.
    Numbers<hiddenWidth * cellWidth> first;
    Numbers<hiddenWidth * hiddenWidth> second;
    Numbers<cellWidth * hiddenWidth> policy;
    /// By the age, and cellCount plus the step.
    std::array<std::array<std::int16_t, 2 * cellCount>, 2> steps{};
};

} // namespace lian::search::network

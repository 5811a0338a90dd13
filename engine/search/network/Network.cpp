#include "search/network/Network.h"

namespace lian::search::network {

Network::Network(const Weights &learned, gomoku::Rule playedRule, const Kernels &loops)
    : rule(playedRule)
    , weights(learned.values.data())
    , kernels(loops)
    , sights(sightCount)
{
    for (int sight = 0; sight < sightCount; ++sight) {
        std::int16_t *view = sights[sight].data();
        for (const Stone viewer : colours) {
            forEachRowOfSight(sight, rule, viewer, [&](int row) {
                std::transform(view, view + viewWidth, weights + row, view, std::plus());
            });
            view += viewWidth;
        }
    }

    const auto interleave = [this](const Block &block, std::span<std::int16_t> layer) {
        for (const auto [column, row] : PointRange(block.width, block.rows))
            layer[interleaved(block, row, column)] = weights[block.row(row) + column];
    };
    interleave(blocks::first, first);
    interleave(blocks::second, second);
    interleave(blocks::policy, policy);

    constexpr int reach = blocks::stepReach;
    for (const int age : {0, 1}) {
        for (const Point corner : PointRange(2 * reach + 1, 2 * reach + 1)) {
            const Point step = corner - Point{reach, reach};
            const std::int16_t *row = weights + blocks::moveSteps.row(age);
            steps[age][cellCount + cellAt(step)] = row[indexOfStep(step)] - row[0];
        }
    }
}

} // namespace lian::search::network

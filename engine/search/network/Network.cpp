#include "search/network/Network.h"

namespace lian::search::network {

Network::Network(const Weights &learned, gomoku::Rule playedRule, const Kernels &loops)
    : rule(playedRule)
    , weights(learned.values.data())
    , kernels(loops)
    , sights(sightCount)
{
    for (int sight = 0; sight < sightCount; ++sight) {
        std::int16_t *view = sights[sight].values.data();
        for (const Stone viewer : colours) {
            const auto rows = rowsOfSight(sight, rule, viewer);
            for (const int row :
                 std::span(rows).first(SightTable::instance().hasStone(sight) ? rows.size() : 1))
                std::transform(view, view + viewWidth, weights + row, view, std::plus());
            view += viewWidth;
        }
    }

    constexpr int reach = blocks::stepReach;
    for (const int age : {0, 1}) {
        for (const Point corner : PointRange(2 * reach + 1, 2 * reach + 1)) {
            const Point step = corner - Point{reach, reach};
            steps[age][cellCount + cellAt(step)] =
                weights[weightOfStep(age, step)] - weights[weightOfStep(age, {})];
        }
    }
}

} // namespace lian::search::network

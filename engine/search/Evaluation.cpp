#include "search/Evaluation.h"

#include "search/Position.h"

#include <algorithm>

namespace lian::search {

using weights::Role;

Evaluation::Evaluation(gomoku::Rule rule, const weights::Sets &sets)
{
    const std::vector<ShapePatterns> shapes = allShapes();
    for (const Stone mover : colours) {
        const weights::Set &set = sets[static_cast<int>(weights::playerFor(rule, mover))];
        m_weights[mover] = set;
        Priorities &priorities = m_priorities[mover];

        for (int shape = 0; shape < Shape::count; ++shape) {
            const auto weightAs = [&](Role role) {
                int sum = 0;
                for (const int index : weights::ofShape(role, shapes[shape]))
                    sum += set[index];
                return sum;
            };
            m_values[mover][shape][mover] = weightAs(Role::MoverValue);
            m_values[opposite(mover)][shape][mover] = weightAs(Role::WaiterValue);
            priorities.attack[0][shape] = weightAs(Role::Attack) / weights::perPoint;
            priorities.attack[1][shape] = weightAs(Role::ForcedAttack) / weights::perPoint;
            priorities.defence[0][shape] = weightAs(Role::Defence) / weights::perPoint;
            priorities.defence[1][shape] = weightAs(Role::ForcedDefence) / weights::perPoint;
        }

        constexpr int reach = weights::nearnessReach;
        for (const int age : {0, 1}) {
            for (const Point corner : PointRange(2 * reach + 1, 2 * reach + 1)) {
                const Point step = corner - Point{reach, reach};
                priorities.nearness[age][cellCount + cellAt(step)] =
                    (set[weights::ofNearness(age, step)] - set[weights::ofNearness(age, {})])
                    / weights::perPoint;
            }
        }
    }
}

Score Evaluation::score(const Position &position) const
{
    const Stone mover = position.mover();
    const int threats = weights::ofThreats(position.strongestThreat(mover),
                                           position.strongestThreat(position.waiter()));
    const int sum = position.sums()[mover] + m_weights[mover][threats];
    return std::clamp(sum / weights::perPoint, -maxEstimate, maxEstimate);
}

void Evaluation::rank(const Position &position, std::span<RankedMove> moves) const
{
    const Stone mover = position.mover();
    const Stone waiter = position.waiter();
    const Priorities &priorities = m_priorities[mover];
    const int forced = position.has(waiter, Threat::OpenFour) ? 1 : 0;
    for (RankedMove &move : moves) {
        move.priority = priorities.attack[forced][position.shape(move.cell, mover).index()]
                        + priorities.defence[forced][position.shape(move.cell, waiter).index()];
    }
    for (const int age : {0, 1}) {
        const Cell earlier = position.lastMove(age);
        if (earlier == noCell)
            break;
        for (RankedMove &move : moves)
            move.priority += priorities.nearness[age][cellCount + move.cell - earlier];
    }
}

} // namespace lian::search

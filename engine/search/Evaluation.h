#pragma once

#include "search/Score.h"
#include "search/Weights.h"

#include <array>
#include <span>

namespace lian::search {

class Position;

/// A move, and how promising it looks: scorePerLogit more makes it e times as likely to be best.
struct RankedMove
{
    Cell cell;
    int priority;
};

/// All the judgement in the engine. The search knows it only through Sums, update(), score() and
/// rank(), so another evaluation can take its place by offering those.
class Evaluation
{
public:
    Evaluation(gomoku::Rule rule, const weights::Sets &sets);

    /// What a position carries from move to move for the evaluation. The empty board's are zero.
    using Sums = PerColour<int>;

    /// A cell's shape has changed for one colour.
    void update(Sums &sums, Stone colour, Shape from, Shape to) const
    {
        const auto &values = m_values[colour];
        forBothColours([&](Stone mover) {
            sums[mover] += values[to.index()][mover] - values[from.index()][mover];
        });
    }

    /// An estimate for the colour to move. Precondition: neither colour can make five.
    Score score(const Position &position) const;

    /// Sets each move's priority.
    void rank(const Position &position, std::span<RankedMove> moves) const;

private:
    using ShapeWeights = std::array<std::int16_t, Shape::count>;

    struct Priorities
    {
        std::array<ShapeWeights, 2> attack; ///< Free to choose, and forced.
        std::array<ShapeWeights, 2> defence;
        std::array<std::array<std::int16_t, 2 * cellCount>, 2> nearness; ///< By age and step.
    };

    PerColour<weights::Set> m_weights;
    PerColour<std::array<Sums, Shape::count>> m_values;
    PerColour<Priorities> m_priorities;
};

} // namespace lian::search

#pragma once

#include "link/Budget.h"
#include "link/KeySet.h"

namespace lian::link {

/// Goes depth first through every position that play can reach, which is how a board with a shift
/// is proved lost. It can be broken off, and what it has refuted stays refuted.
class Exhaustion
{
public:
    Exhaustion(Position &position, Budget &budget);

    /// Until the budget has counted that many nodes in all. Leaves the position clear if it is
    /// solvable, and otherwise as it was.
    Solvability run(std::int64_t untilNode);

private:
    Position &m_position;
    Budget &m_budget;
    KeySet m_lost;
    std::vector<TilePair> m_moves; ///< A stack of those of every position on the line.
};

} // namespace lian::link

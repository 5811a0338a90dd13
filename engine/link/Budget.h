#pragma once

#include "link/Position.h"
#include "link/Solver.h"

namespace lian::link {

/// Keeps a search within its SolveLimits.
class Budget
{
public:
    explicit Budget(const SolveLimits &limits)
        : m_limits(limits)
    {
    }

    std::int64_t nodes() const { return m_nodes; }
    bool isForDeal() const { return m_limits.isForDeal; }
    bool isSpent() const { return m_spent; }

    /// Charges for examining the position. False, from then on, once a limit is reached.
    bool spendOn(const Position &position)
    {
        // A large position counts as several, so that a node is about the same work on any board.
        constexpr int testsPerNode = 512;
        m_nodes += 1 + (position.equalPairs() + position.field().tilesLeft()) / testsPerNode;
        m_spent =
            m_spent || m_nodes > m_limits.nodes || (m_limits.shouldStop && m_limits.shouldStop());
        return !m_spent;
    }

private:
    const SolveLimits &m_limits;
    std::int64_t m_nodes = 0;
    bool m_spent = false;
};

} // namespace lian::link

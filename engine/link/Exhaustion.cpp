#include "link/Exhaustion.h"

namespace lian::link {

Exhaustion::Exhaustion(Position &position, Budget &budget)
    : m_position(position)
    , m_budget(budget)
{
}

Solvability Exhaustion::run(std::int64_t untilNode)
{
    constexpr std::size_t mostPositions = 1 << 21; // In 32 MB.
    if (m_position.isClear())
        return Solvability::Solvable;
    if (!m_budget.spendOn(m_position) || m_budget.nodes() >= untilNode
        || m_lost.size() >= mostPositions - maxSide * maxSide)
        return Solvability::Unknown;

    const std::size_t first = m_moves.size();
    for (int kind = 0; kind < m_position.kindCount(); ++kind)
        m_position.forEachLink(kind, [this](TilePair pair) { m_moves.push_back(pair); });
    Solvability solvability = Solvability::Unsolvable;
    for (std::size_t index = first;
         index < m_moves.size() && solvability == Solvability::Unsolvable; ++index) {
        const std::uint64_t key = m_position.keyAfter(m_moves[index]);
        if (m_lost.contains(key))
            continue;
        m_position.play(m_moves[index]);
        solvability = run(untilNode);
        if (solvability != Solvability::Solvable)
            m_position.undo();
        if (solvability == Solvability::Unsolvable)
            m_lost.insert(key);
    }
    m_moves.resize(first);
    return solvability;
}

} // namespace lian::link

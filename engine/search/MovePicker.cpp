#include "search/MovePicker.h"

#include <algorithm>

namespace lian::search {

MovePicker::MovePicker(const Position &position, Evaluator &evaluator, const History &history,
                       const CellSet &cells, Cell first)
    : m_position(position)
    , m_evaluator(evaluator)
    , m_history(history)
    , m_cells(cells)
    , m_first(first)
{
}

void MovePicker::rank()
{
    int count = 0;
    const Stone mover = m_position.mover();
    for (const Cell cell : m_cells)
        m_moves[count++] = RankedMove(cell, m_history.of(mover, cell));
    m_evaluator.rank(m_position, std::span(m_moves).first(count));
    m_count = m_remaining = count;
}

/// Few of the moves are ever asked for, so sorting them all would be wasted.
RankedMove MovePicker::takeBest()
{
    m_lastTaken = m_evaluator.kernels().bestBelow(std::span(m_moves).first(m_count), m_lastTaken);
    if (m_highest == aboveAll)
        m_highest = m_lastTaken;
    --m_remaining;
    return m_lastTaken;
}

void MovePicker::keepOnlyAttacks()
{
    const auto dropped =
        std::ranges::remove_if(std::span(m_moves).first(m_count), [this](RankedMove move) {
            return move >= m_lastTaken || !m_position.isAttack(move.cell());
        });
    m_count = m_remaining = m_count - static_cast<int>(dropped.size());
}

std::optional<Cell> MovePicker::next()
{
    const Stone mover = m_position.mover();
    if (!m_firstTried) {
        m_firstTried = true;
        if (m_cells.contains(m_first) && !m_position.isForbidden(m_first, mover))
            return m_first;
    }
    if (m_count < 0)
        rank();
    while (m_remaining > 0) {
        const Cell cell = takeBest().cell();
        if (cell != m_first && !m_position.isForbidden(cell, mover))
            return cell;
    }
    return std::nullopt;
}

} // namespace lian::search

#include "search/MovePicker.h"

#include <algorithm>
#include <limits>

namespace lian::search {

MovePicker::MovePicker(const Position &position, const History &history, const CellSet &cells,
                       Cell first)
    : m_position(position)
    , m_history(history)
    , m_cells(cells)
    , m_first(first)
{
}

void MovePicker::rank()
{
    int count = 0;
    for (const Cell cell : m_cells)
        m_moves[count++].cell = cell;
    const std::span moves(m_moves.data(), count);
    m_position.evaluation().rank(m_position, moves);

    int highest = std::numeric_limits<int>::min();
    for (RankedMove &move : moves) {
        move.priority += m_history.of(m_position.mover(), move.cell);
        highest = std::max(highest, move.priority);
    }
    m_highest = highest;
    m_remaining = count;
}

std::optional<Cell> MovePicker::next()
{
    const Stone mover = m_position.mover();
    if (!m_firstTried) {
        m_firstTried = true;
        if (m_cells.contains(m_first) && !m_position.isForbidden(m_first, mover))
            return m_first;
    }
    if (m_remaining < 0)
        rank();

    // Few of the moves are ever asked for, so sorting them all would be wasted.
    while (m_remaining > 0) {
        RankedMove &best = *std::ranges::max_element(m_moves.begin(), m_moves.begin() + m_remaining,
                                                     {}, &RankedMove::priority);
        const RankedMove move = best;
        best = m_moves[--m_remaining];
        if (move.cell != m_first && !m_position.isForbidden(move.cell, mover)) {
            m_shortfall = m_highest - move.priority;
            return move.cell;
        }
    }
    return std::nullopt;
}

} // namespace lian::search

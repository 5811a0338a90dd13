#include "search/MovePicker.h"

#include <algorithm>
#include <limits>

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
    std::array<RankedMove, mostMoves> ranked;
    int count = 0;
    for (const Cell cell : m_cells)
        ranked[count++].cell = cell;
    m_evaluator.rank(m_position, std::span(ranked).first(count));

    for (int i = 0; i < count; ++i) {
        const auto [cell, priority] = ranked[i];
        m_moves[i] = (priority + m_history.of(m_position.mover(), cell)) * cellRange + cell;
    }
    m_count = m_remaining = count;
}

/// Few of the moves are ever asked for, so sorting them all would be wasted.
int MovePicker::takeBest()
{
    // In unsigned numbers the moves already taken are the furthest below, and a plain minimum
    // lets the compiler use vector instructions.
    const unsigned limit = m_lastTaken - 1;
    unsigned least = std::numeric_limits<unsigned>::max();
    for (const int move : std::span(m_moves).first(m_count))
        least = std::min(least, limit - move);
    const auto best = static_cast<int>(limit - least);
    if (m_highest == aboveAll)
        m_highest = best;
    --m_remaining;
    return m_lastTaken = best;
}

void MovePicker::keepOnlyAttacks()
{
    const auto dropped =
        std::ranges::remove_if(std::span(m_moves).first(m_count), [this](int move) {
            return move >= m_lastTaken || !m_position.isAttack(cellOf(move));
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
        const Cell cell = cellOf(takeBest());
        if (cell != m_first && !m_position.isForbidden(cell, mover))
            return cell;
    }
    return std::nullopt;
}

} // namespace lian::search

#pragma once

#include "search/Position.h"
#include "search/Score.h"
#include "search/network/Network.h"

#include <memory>
#include <span>

namespace lian::search {

using network::Estimate;

/// All the judgement in the engine: one thread's running state of the network. It is told of
/// every move, but does the work only when it is asked about a position, which many never are.
class Evaluator
{
public:
    /// The network must be one for the board's rule, and outlive the evaluator.
    Evaluator(const network::Network &network, const gomoku::Board &board);

    /// Precondition: the cell is free.
    void play(Cell cell, Stone colour)
    {
        ++m_now;
        m_now->move = cell;
        m_now->colour = colour;
        m_now->isJudged = false;
    }
    /// Precondition: a stone has been played.
    void undo()
    {
        if (m_applied == m_now)
            revert();
        --m_now;
    }

    // Precondition of these two: the position has had the same moves.

    /// It means little if either colour can make five. The position's threats may be out of date.
    Estimate estimate(const Position &position)
    {
        if (!m_now->isJudged)
            judge(position);
        return m_now->estimate;
    }
    /// Raises each move by its priority.
    void rank(const Position &position, std::span<RankedMove> moves)
    {
        estimate(position);
        m_network.kernels.rank(m_network, position, m_cells, *m_now, moves);
    }

    const network::Kernels &kernels() const { return m_network.kernels; }

private:
    void judge(const Position &position);
    void revert();

    const network::Network &m_network;
    std::unique_ptr<network::Features[]> m_stack;
    std::unique_ptr<network::Change[]> m_changes;
    network::Cells m_cells;

    std::unique_ptr<network::Ply[]> m_plies;
    network::Ply *m_now;
    network::Ply *m_applied; ///< The cells are those of this ply.
};

} // namespace lian::search

#pragma once

#include "search/Evaluator.h"
#include "search/ProofTree.h"

namespace lian::search {

/// A ProofSearch's first guesses, from the network and from what has won elsewhere in the tree.
/// They decide only the order of the search, and never its answer.
class ProofPriors
{
public:
    using Edges = std::vector<ProofTree::Edge>;

    ProofPriors(const Position &position, Evaluator &evaluator);

    // Each gives the mover's legal moves among the cells, until the next call.
    Edges &attacks(const CellSet &cells);
    Edges &defences(const CellSet &cells);

    /// The mover wins by that move.
    void noteWin(Cell cell);

private:
    bool isBlocking() const { return m_position.has(m_position.waiter(), Threat::Five); }
    /// Lists the moves, with their surprise as their guess unless they block a four. Returns the
    /// position's worth to the mover, in logits.
    float rank(const CellSet &cells);
    std::size_t lastTwoMoves() const
    {
        return m_position.lastMove(0) * cellCount + m_position.lastMove(1);
    }

    const Position &m_position;
    Evaluator &m_evaluator;
    std::vector<RankedMove> m_ranked;
    Edges m_edges;
    // The same reply often wins again, as when the defender has only put in a four.
    std::vector<std::uint16_t> m_winsAfterMove;
    std::vector<std::uint16_t> m_winsAfterTwoMoves;
};

} // namespace lian::search

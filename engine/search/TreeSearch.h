#pragma once

#include "search/Budget.h"
#include "search/Margins.h"
#include "search/MovePicker.h"
#include "search/MoveQueue.h"
#include "search/TranspositionTable.h"

#include <vector>

namespace lian::search {

/// One thread's principal-variation search below the root.
///
/// A node leaves moves out only after it has found one that does not lose, so a winning score is
/// a proof: every defence near the stones has been refuted.
class TreeSearch
{
public:
    /// What the threads of a search have in common.
    struct Shared
    {
        const Setup &setup;
        const network::Network &network;
        const Margins &margins;
        TranspositionTable &table;
        Budget &budget;
        Claims *claims; ///< Null if there is only one thread.
    };

    TreeSearch(const Shared &shared, bool readsTime);

    const Position &position() const { return m_position; }
    Evaluator &evaluator() { return m_evaluator; }

    /// The score of a root move, exact if it lies between alpha and beta. Meaningless once the
    /// budget is spent.
    Score scoreMove(Cell cell, Score alpha, Score beta, Depth depth);
    /// The play after the last move that got an exact score.
    const std::vector<Cell> &continuation() const { return m_lines[1]; }

    /// Brings the budget's count of nodes up to date.
    void report() { m_nodes.report(); }

private:
    static constexpr int maxPly = 120;

    using Entry = TranspositionTable::Entry;

    struct Node
    {
        Score alpha = 0;
        Score beta = 0;
        Depth depth = 0;
        bool expectsCut = false;
        Cell excluded = noCell; ///< Set while testing whether that move is the only good one.

        bool isPrincipal() const { return beta - alpha > 1; }
    };

    struct Best
    {
        Score score = -infiniteScore;
        Cell move = noCell;
    };

    void place(Cell cell);
    void play(Cell cell);
    void undo();
    Score after(Cell cell, const Node &node, Depth depth);
    std::optional<Score> refutationAtAGlance(const Node &node);
    Estimate estimate(const Node &node);
    void extendLine(Cell cell);

    Score search(Node node);
    Score blockFive(Node node);
    std::optional<Score> prune(const Node &node, const std::optional<Entry> &entry,
                               bool threatened);
    Best searchMoves(Node node, const std::optional<CellSet> &replies, Cell first, Depth bonus);
    std::optional<Cell> nextWorthTrying(MovePicker &picker, Depth depth, int picked) const;
    Score searchLaterMove(Cell cell, const Node &node, Depth depth, Depth reduction);
    Depth singularBonus(const Node &node, const Entry &entry);

    Score searchLeaf(const Node &node);
    std::optional<Score> winByFours(Cell previous, int foursLeft);
    std::optional<Score> winAfterFour(Cell four, int foursLeft);

    std::optional<Entry> recall() const;
    void remember(const Node &node, Best best);

    Shared m_shared;
    Margins m_margins;
    decltype(Limits::onCloseCall) m_onCloseCall;
    NodeCounter m_nodes;
    Position m_position;
    Evaluator m_evaluator;
    History m_history;
    int m_ply = 0;
    std::array<std::vector<Cell>, maxPly + 2> m_lines; ///< The best play from each ply on.
};

} // namespace lian::search

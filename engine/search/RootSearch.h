#pragma once

#include "search/Analysis.h"
#include "search/TreeSearch.h"

#include <tuple>
#include <vector>

namespace lian::search {

/// One thread's search of the first moves, one depth after another.
class RootSearch
{
public:
    struct Result
    {
        Analysis analysis;
        int leaderDepth = 0; ///< To which the best move has held, perhaps in an unfinished depth.

        /// How far to trust it: a proof most, and otherwise the deepest. Threads share out the
        /// first moves, so at one depth the higher score has most likely seen a move that the lower
        /// has not.
        std::tuple<bool, int, Score> standing() const;
    };

    /// Thread 0 is the one that started the search. It alone decides when enough is done.
    RootSearch(const TreeSearch::Shared &shared, int thread);

    Result run(const Progress &progress);

private:
    struct RootMove
    {
        Cell cell = noCell;
        Score bias = 0; ///< The handicap's noise, which is part of `score`.
        Score score = 0; ///< For all but the best moves, only an upper bound.
        int priority = 0; ///< The network's, or the highest once the move has been the best.
        std::vector<Cell> continuation;
    };

    void searchLine(std::size_t line, Depth depth);
    Score searchWindow(std::size_t line, Score alpha, Score beta, Depth depth);
    Score scoreLaterMove(const RootMove &move, Score alpha, Score beta, Depth depth,
                         Depth reduction);
    Score scoreMove(const RootMove &move, Score alpha, Score beta, Depth depth);
    bool isDone();
    Analysis analysis() const;

    Budget &m_budget;
    const Margins &m_margins;
    Claims *m_claims;
    int m_thread;
    int m_stones;
    TreeSearch m_tree;
    std::vector<RootMove> m_moves; ///< The best first.
    std::size_t m_lineCount;
    int m_depth = 0;
    int m_leaderDepth = 0;
    int m_depthsSinceProof = 0;
    int m_depthsSinceChange = 0;
    bool m_allMovesLose = false;
};

} // namespace lian::search

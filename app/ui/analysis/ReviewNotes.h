#pragma once

#include "ui/analysis/Commentary.h"

namespace lian {

/// What a review has to say about the move on the board.
class ReviewNotes
{
    Q_DECLARE_TR_FUNCTIONS(ReviewNotes)

public:
    /// Precondition: the move has been reviewed.
    ReviewNotes(AnalysisController &analysis, Router &router);

    Commentary commentary() const;

private:
    Commentary onLine(const review::LineWalk &walk) const;
    void tellStory(const review::Story &story, Commentary &commentary) const;
    /// The move keeps its sign, whatever is shown around it.
    void labelMove(GomokuMarks &marks) const;
    void offerLines(Message &message) const;

    AnalysisController &m_analysis;
    Router &m_router;
    int m_index;
    const review::MoveReview &m_move;
    gomoku::GameState m_before;
};

} // namespace lian

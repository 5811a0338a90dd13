#pragma once

#include "review/Review.h"

#include <QString>

namespace lian {

/// A position for the player to solve.
struct Exercise
{
    QString id; ///< Of a puzzle, for PuzzleBook::markSolved(). Empty for a mistake.
    gomoku::GameState position; ///< The player has the colour to move.
    std::vector<Point> answer; ///< The move, and the play that follows it.
    /// If set, the task is one good move in place of this one. If not, it is to make five.
    std::optional<review::MoveReview> mistake;
    bool isSolved = false;
    bool isFromOwnGame = false;

    /// The N of "win in N". Precondition: it is a puzzle.
    int winIn() const { return review::winnersMoves(static_cast<int>(answer.size())); }
};

/// For Retry My Mistakes: that colour's mistakes, blunders and missed wins, in order.
std::vector<Exercise> mistakesToRetry(const review::Review &review, gomoku::Stone colour);

} // namespace lian

#pragma once

#include "review/Review.h"
#include "review/Theme.h"

namespace lian::review {

/// Why a game was lost, in terms that its player can follow. Moves are counted from 0.
struct Story
{
    struct Defence
    {
        int move = 0; ///< In place of which it was to be played.
        Point point;
        bool holds = false; ///< If not, it stops this threat in a game that was hard to save.
        bool isOtherEnd = false; ///< Of an open three that the played move blocked.
    };

    gomoku::Stone loser = gomoku::Stone::Black;
    int move = 0; ///< The loser's, after which the board shows what went wrong.
    /// What that move allowed. Without one, the move's own reason tells the story.
    std::optional<Attack> threat;
    std::optional<Defence> defence; ///< The last one. There is none without a threat.
    std::optional<int> missedWin; ///< The loser's last move that missed a win within sight.
    Theme lesson = Theme::Shape;

    int turningPoint() const { return defence ? defence->move : move; }
};

/// A beginner sees a double threat coming, which wins in three moves.
inline constexpr int beginnersSight = 3;

/// `sight` is the longest win, in the winner's moves, that the player can be expected to see. A
/// longer one is never the story. Nothing until the review is complete, or if there is no fault.
std::optional<Story> storyOf(const Review &review, int sight);

/// Whether the fault's reason needs no more sight than that.
bool isWithinSight(const MoveReview &fault, int sight);

} // namespace lian::review

#pragma once

#include "gomoku/GameState.h"
#include "review/MoveReview.h"
#include "review/Theme.h"

namespace lian::review {

/// The plainest true statement that explains the verdict. Everything else in `review` is filled in.
Reason reasonFor(const gomoku::GameState &before, const MoveReview &review);

/// What one must know to make that attack, and to stop it.
Theme themeToMake(const Attack &attack);
Theme themeToStop(const Attack &attack);
/// What would have kept the player from a fault with that reason.
Theme themeToLearn(const Reason &reason);

} // namespace lian::review

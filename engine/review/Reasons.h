#pragma once

#include "gomoku/GameState.h"
#include "review/MoveReview.h"

namespace lian::review {

/// The plainest true statement that explains the verdict. Everything else in `review` is filled in.
Reason reasonFor(const gomoku::GameState &before, const MoveReview &review);

} // namespace lian::review

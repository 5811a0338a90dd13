#pragma once

#include "link/GameState.h"

#include <vector>

namespace lian {

/// What there is to show of a match or a bomb, after the board has changed.
struct Removal
{
    int kind = 0;
    std::vector<Point> cells; ///< Where the tiles were. A bomb's target comes first.
    std::vector<link::Slide> slides;
    link::Path path; ///< Empty for a bomb.
    int points = 0;
    int combo = 0;
};

inline Removal removalOf(const link::GameState &before, const link::Turn &turn)
{
    return {before.board()[turn.removed.front()].kind(),
            turn.removed,
            turn.slides,
            turn.path,
            turn.points,
            turn.path.empty() ? 0 : turn.state.combo()};
}

} // namespace lian

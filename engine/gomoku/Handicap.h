#pragma once

#include "gomoku/GameState.h"

namespace lian::gomoku {

inline constexpr int maxHandicap = 4;

/// Black has that many stones round the centre, and moves first too. No two are in line, so they
/// help wherever the fight goes, and threaten nothing. Precondition: the opening is free.
inline GameState withHandicap(const Rules &rules, int stones)
{
    constexpr std::array<Point, maxHandicap> offsets{{{-1, -2}, {1, 2}, {2, -1}, {-2, 1}}};
    Start start{Board(rules.size)};
    for (const Point offset : std::span(offsets).first(stones))
        start.board.set(start.board.centre() + offset, Stone::Black);
    return {rules, start};
}

} // namespace lian::gomoku

#pragma once

#include "link/LinkBoard.h"

#include <algorithm>

namespace lian {

/// The tiles to light up after the player asks about `cell`. Asking again puts them out.
inline std::vector<Point> toggledTwins(const link::LinkBoard &board, const std::vector<Point> &lit,
                                       Point cell)
{
    if (!board.hasTileAt(cell) || std::ranges::find(lit, cell) != lit.end())
        return {};
    std::vector<Point> twins = board.twinsOf(cell);
    twins.push_back(cell);
    return twins;
}

} // namespace lian

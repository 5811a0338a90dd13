#include "link/Detour.h"

#include <algorithm>
#include <deque>
#include <map>

namespace lian::link {

Path findDetour(const LinkBoard &board, Move move)
{
    const int ring = board.edge() == Edge::Open ? 1 : 0;
    const auto isPassable = [&](Point p) {
        if (board.contains(p))
            return board[p].isEmpty() || p == move.second;
        return p.x >= -ring && p.y >= -ring && p.x < board.width() + ring
               && p.y < board.height() + ring;
    };

    // Breadth first over straight runs, so that a cell is first reached with the fewest turns.
    std::map<Point, Point> cornerBefore{{move.first, move.first}};
    for (std::deque corners{move.first}; !corners.empty() && !cornerBefore.contains(move.second);
         corners.pop_front()) {
        for (const Point step : sides) {
            for (Point p = corners.front() + step; isPassable(p); p = p + step) {
                if (cornerBefore.emplace(p, corners.front()).second)
                    corners.push_back(p);
            }
        }
    }
    if (!cornerBefore.contains(move.second))
        return {};

    Path path{move.second};
    while (path.back() != move.first)
        path.push_back(cornerBefore.at(path.back()));
    std::ranges::reverse(path);
    return path;
}

} // namespace lian::link

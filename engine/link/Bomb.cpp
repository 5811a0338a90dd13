#include "link/Bomb.h"

#include <algorithm>
#include <cstdlib>
#include <map>

namespace lian::link {

bool isInBlast(Point target, Point cell)
{
    return std::abs(cell.x - target.x) <= bombRadius && std::abs(cell.y - target.y) <= bombRadius;
}

Bomb bombOn(const LinkBoard &board, Point target)
{
    if (!board.hasTileAt(target) || board[target].isKey())
        return {target};
    const auto distance = [target](Point tile) {
        const Point offset = tile - target;
        return offset.x * offset.x + offset.y * offset.y;
    };

    std::map<int, std::vector<Point>> inside;
    std::vector<Point> twinsOutside;
    for (const Point tile : board.points()) {
        if (!board[tile].isTile() || board[tile].isKey())
            continue;
        if (isInBlast(target, tile))
            inside[board[tile].kind()].push_back(tile);
        else if (board[tile].matches(board[target]))
            twinsOutside.push_back(tile);
    }

    Bomb bomb{target};
    for (auto &[kind, tiles] : inside) {
        std::ranges::stable_sort(tiles, {}, distance);
        if (tiles.size() % 2 != 0 && kind == board[target].kind())
            tiles.push_back(std::ranges::min(twinsOutside, {}, distance));
        else if (tiles.size() % 2 != 0)
            tiles.pop_back();
        bomb.victims.insert(bomb.victims.end(), tiles.begin(), tiles.end());
    }
    std::ranges::stable_sort(bomb.victims, {}, distance);
    return bomb;
}

bool isWithinReach(const LinkBoard &board, const Bomb &bomb)
{
    std::vector<Point> reach = bombOn(board, bomb.target).victims;
    std::map<int, int> counts;
    for (const Point victim : bomb.victims) {
        if (std::erase(reach, victim) == 0)
            return false;
        ++counts[board[victim].kind()];
    }
    return !counts.empty() && bomb.victims.front() == bomb.target
           && std::ranges::all_of(counts, [](const auto &count) { return count.second % 2 == 0; });
}

} // namespace lian::link

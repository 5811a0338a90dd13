#include "link/Bomb.h"

#include <algorithm>
#include <cstdlib>

namespace lian::link {

std::vector<Point> blastOf(const LinkBoard &board, Point target)
{
    std::vector<Point> blast{target};
    std::vector<Point> beyond;
    for (const Point twin : board.twinsOf(target)) {
        const Point offset = twin - target;
        const bool hit = std::abs(offset.x) <= bombRadius && std::abs(offset.y) <= bombRadius;
        (hit ? blast : beyond).push_back(twin);
    }
    if (blast.size() % 2 != 0) {
        blast.push_back(std::ranges::min(beyond, {}, [&](Point twin) {
            const Point offset = twin - target;
            return offset.x * offset.x + offset.y * offset.y;
        }));
    }
    return blast;
}

} // namespace lian::link

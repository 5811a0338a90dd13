#include "gomoku/Symmetry.h"

namespace lian::gomoku {

Figure figureOf(const Board &board)
{
    Figure least;
    for (const Symmetry symmetry : symmetries) {
        Figure figure;
        Point corner{board.size(), board.size()};
        for (const Point point : board.points()) {
            if (board.isFree(point))
                continue;
            const Point turned = symmetry(point, board.size());
            corner = {std::min(corner.x, turned.x), std::min(corner.y, turned.y)};
            figure.emplace_back(turned, board.at(point));
        }
        for (auto &[point, stone] : figure)
            point = point - corner;
        std::ranges::sort(figure);
        if (least.empty() || figure < least)
            least = std::move(figure);
    }
    return least;
}

} // namespace lian::gomoku

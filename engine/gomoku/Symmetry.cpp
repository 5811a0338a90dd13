#include "gomoku/Symmetry.h"

namespace lian::gomoku {

namespace {

/// The turned stones, and the corner that they are counted from.
std::pair<Figure, Point> turned(const Board &board, Symmetry symmetry)
{
    Figure figure;
    Point corner{board.size(), board.size()};
    for (const Point point : board.points()) {
        if (board.isFree(point))
            continue;
        const Point image = symmetry(point, board.size());
        corner = {std::min(corner.x, image.x), std::min(corner.y, image.y)};
        figure.emplace_back(image, board.at(point));
    }
    for (auto &[point, stone] : figure)
        point = point - corner;
    std::ranges::sort(figure);
    return {figure, corner};
}

} // namespace

std::optional<Symmetry> symmetryBetween(const Board &from, const Board &to)
{
    for (const Symmetry symmetry : symmetries) {
        const auto matches = [&](Point point) {
            return to.at(symmetry(point, to.size())) == from.at(point);
        };
        if (from.size() == to.size() && std::ranges::all_of(from.points(), matches))
            return symmetry;
    }
    return std::nullopt;
}

std::vector<Point> twinsOf(const Board &board, Point point)
{
    const auto [original, home] = turned(board, {});
    std::vector<Point> twins;
    for (const Symmetry symmetry : symmetries) {
        if (const auto [figure, corner] = turned(board, symmetry); figure == original)
            twins.push_back(symmetry(point, board.size()) - corner + home);
    }
    return twins;
}

Figure figureOf(const Board &board)
{
    Figure least = turned(board, {}).first;
    for (const Symmetry symmetry : symmetries)
        least = std::min(least, turned(board, symmetry).first);
    return least;
}

} // namespace lian::gomoku

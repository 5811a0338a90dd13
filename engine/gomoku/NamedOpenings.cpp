#include "gomoku/NamedOpenings.h"

#include "gomoku/Symmetry.h"

namespace lian::gomoku {

std::optional<int> namedOpening(std::span<const Move> moves, int boardSize)
{
    // From the centre, with the second stone above it, or above and to the right.
    constexpr std::array<Point, 2> seconds{{{0, -1}, {1, -1}}};
    constexpr std::array<Point, 2 * namedOpeningsOfAKind> thirds{
        {{0, -2}, {1, -2}, {2, -2}, {1, -1}, {2, -1}, {1, 0},  {2, 0},  {0, 1}, {1, 1},
         {2, 1},  {0, 2},  {1, 2},  {2, 2},  {2, -2}, {2, -1}, {2, 0},  {2, 1}, {2, 2},
         {1, 0},  {1, 1},  {1, 2},  {0, 1},  {0, 2},  {-1, 1}, {-1, 2}, {-2, 2}}};

    const Point centre{boardSize / 2, boardSize / 2};
    if (moves.size() < 3 || boardSize % 2 == 0 || moves[0] != centre || !moves[1] || !moves[2])
        return std::nullopt;
    for (const Symmetry symmetry : symmetries) {
        for (int index = 0; index < std::ssize(thirds); ++index) {
            if (symmetry(*moves[1], boardSize) == centre + seconds[index / namedOpeningsOfAKind]
                && symmetry(*moves[2], boardSize) == centre + thirds[index])
                return index;
        }
    }
    return std::nullopt;
}

} // namespace lian::gomoku

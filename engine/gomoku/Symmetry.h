#pragma once

#include "gomoku/Board.h"

namespace lian::gomoku {

/// One of the eight ways to turn and mirror a square board.
struct Symmetry
{
    bool mirrorsColumns = false;
    bool mirrorsRows = false;
    bool transposes = false; ///< After the mirroring.

    constexpr Point operator()(Point point, int boardSize) const
    {
        const int x = mirrorsColumns ? boardSize - 1 - point.x : point.x;
        const int y = mirrorsRows ? boardSize - 1 - point.y : point.y;
        return transposes ? Point{y, x} : Point{x, y};
    }
};

inline constexpr auto symmetries = [] {
    std::array<Symmetry, 8> all{};
    for (unsigned bits = 0; bits < all.size(); ++bits)
        all[bits] = {(bits & 1) != 0, (bits & 2) != 0, (bits & 4) != 0};
    return all;
}();

/// Stones in reading order, from a corner of the least box around them.
using Figure = std::vector<std::pair<Point, Stone>>;

/// The same for two boards whose stones differ only by a symmetry and a shift.
Figure figureOf(const Board &board);

} // namespace lian::gomoku

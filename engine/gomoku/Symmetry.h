#pragma once

#include "gomoku/Board.h"

#include <optional>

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

    constexpr Symmetry inverse() const
    {
        return transposes ? Symmetry{mirrorsRows, mirrorsColumns, true} : *this;
    }
};

inline constexpr auto symmetries = [] {
    std::array<Symmetry, 8> all{};
    for (unsigned bits = 0; bits < all.size(); ++bits)
        all[bits] = {(bits & 1) != 0, (bits & 2) != 0, (bits & 4) != 0};
    return all;
}();

/// One that takes the stones of `from` to those of `to`. The identity is preferred.
std::optional<Symmetry> symmetryBetween(const Board &from, const Board &to);

/// Where `point` goes under each symmetry that takes the stones to themselves, colour for colour.
/// Its centre need not be the board's, so a twin may be off the board. The point is its own twin.
std::vector<Point> twinsOf(const Board &board, Point point);

/// Stones in reading order, from a corner of the least box around them.
using Figure = std::vector<std::pair<Point, Stone>>;

/// The same for two boards whose stones differ only by a symmetry and a shift.
Figure figureOf(const Board &board);

} // namespace lian::gomoku

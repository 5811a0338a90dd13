#pragma once

#include "core/Result.h"
#include "gomoku/Action.h"

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// A point is a column letter and a row number counted from the bottom: "h8" is the centre of
// 15 x 15. A pass is "--".

namespace lian::gomoku {

struct NotationError
{
    enum class Cause { NotAPoint, OffBoard };

    Cause cause = Cause::NotAPoint;
    std::size_t offset = 0; ///< Where in the text the bad move starts.
    std::string text; ///< The bad move.
};

constexpr char columnLetter(int x)
{
    return static_cast<char>('a' + x);
}

constexpr int rowNumber(int y, int boardSize)
{
    return boardSize - y;
}

std::string formatMove(Move move, int boardSize);
std::string formatMoves(std::span<const Move> moves, int boardSize,
                        std::string_view separator = {});

/// Reads a run of moves such as "h8i9g7". Letter case, spaces, commas and move numbers such as
/// "1." make no difference. Whether the moves are legal is for GameState to say.
Result<std::vector<Move>, NotationError> parseMoves(std::string_view text, int boardSize);

} // namespace lian::gomoku

#include "gomoku/Notation.h"

#include "core/Names.h"

#include <algorithm>
#include <charconv>

namespace lian::gomoku {
namespace {

constexpr std::string_view passText = "--";
constexpr std::string_view digits = "0123456789";
constexpr std::string_view separators = " \t\r\n,;.:)_";

std::size_t skip(std::string_view text, std::size_t offset, std::string_view characters)
{
    return std::min(text.find_first_not_of(characters, offset), text.size());
}

/// Passes over separators, and over numbers that follow no letter: those count the moves.
std::size_t skipToMove(std::string_view text, std::size_t offset)
{
    for (;;) {
        const std::size_t next = skip(text, skip(text, offset, separators), digits);
        if (next == offset)
            return offset;
        offset = next;
    }
}

} // namespace

std::string formatMove(Move move, int boardSize)
{
    if (!move)
        return std::string(passText);
    return columnLetter(move->x) + std::to_string(rowNumber(move->y, boardSize));
}

std::string formatMoves(std::span<const Move> moves, int boardSize, std::string_view separator)
{
    std::string text;
    for (const Move move : moves) {
        if (!text.empty())
            text += separator;
        text += formatMove(move, boardSize);
    }
    return text;
}

Result<std::vector<Move>, NotationError> parseMoves(std::string_view text, int boardSize)
{
    using Cause = NotationError::Cause;
    constexpr std::size_t longestExcerpt = 12;

    std::vector<Move> moves;
    for (std::size_t at = skipToMove(text, 0); at < text.size(); at = skipToMove(text, at)) {
        if (text.substr(at).starts_with(passText)) {
            moves.emplace_back();
            at += passText.size();
            continue;
        }
        const char letter = asciiLower(text[at]);
        const std::size_t end = skip(text, at + 1, digits);
        if (letter < 'a' || letter > 'z' || end == at + 1) {
            const std::size_t length = text.find_first_of(separators, at) - at;
            return NotationError{Cause::NotAPoint, at,
                                 std::string(text.substr(at, std::min(length, longestExcerpt)))};
        }
        int row = 0; // Stays 0, which is off the board, if the number is too large.
        std::from_chars(text.data() + at + 1, text.data() + end, row);
        if (letter >= columnLetter(boardSize) || row < 1 || row > boardSize) {
            return NotationError{Cause::OffBoard, at,
                                 std::string(text.substr(at, std::min(end - at, longestExcerpt)))};
        }
        moves.emplace_back(Point{letter - 'a', boardSize - row});
        at = end;
    }
    return moves;
}

} // namespace lian::gomoku

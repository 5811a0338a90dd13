#pragma once

#include "review/ForcedWin.h"

#include <optional>
#include <string>
#include <string_view>

namespace lian::review {

/// A position in which the colour to move has a forced win.
struct Puzzle
{
    gomoku::GameState position;
    std::vector<Point> solution; ///< Both colours' stones, up to the five.

    /// The winner's moves, the five included.
    int winIn() const { return winnersMoves(static_cast<int>(solution.size())); }
};

/// The rule, the size, the colour to move, the black stones and the white, separated by spaces.
/// It names the position, whatever moves led to it.
std::string formatPosition(const gomoku::GameState &position);
/// The position, a space and the solution.
std::string formatPuzzle(const Puzzle &puzzle);
/// Nothing unless the solution is legal and ends in five.
std::optional<Puzzle> parsePuzzle(std::string_view text);

/// What the defender makes of the attacker's last move.
struct Defence
{
    bool isLost = false; ///< The attacker's win is proved.
    /// The longest resistance or the way out, and what follows. Empty if no stone can be played.
    std::vector<Point> line;
};

inline constexpr std::int64_t defenceNodes = 1'200'000;

/// Precondition: the game is not over.
Defence defend(search::Engine &engine, const gomoku::GameState &state,
               std::int64_t nodes = defenceNodes, const std::stop_token &stop = {});

} // namespace lian::review

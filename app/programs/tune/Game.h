#pragma once

#include "gomoku/Rules.h"
#include "search/Score.h"

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

namespace lian::tune {

/// A game that the engine played against itself, or a line that it searched.
struct Game
{
    struct Turn
    {
        Point point;
        /// The search's raw score. None for a stone placed at random or in haste.
        std::optional<search::Score> score;
    };

    /// No search comes before this many stones.
    static constexpr int shortestOpening = 2;

    /// With this many stones it counts as drawn.
    static int longest(int size) { return std::min(size * size * 2 / 3, 130); }

    static gomoku::Stone colourAt(int ply)
    {
        return ply % 2 == 0 ? gomoku::Stone::Black : gomoku::Stone::White;
    }

    gomoku::Rule rule = gomoku::Rule::Freestyle;
    int size = gomoku::Board::defaultSize;
    gomoku::Stone winner = gomoku::Stone::None;
    std::vector<Turn> turns;
};

/// One line, such as "renju 15 black h8 i9 g7:35 h9:-41".
std::string formatGame(const Game &game);
/// Nothing if the line is not a game in that form.
std::optional<Game> parseGame(const std::string &line);

} // namespace lian::tune

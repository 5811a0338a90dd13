#pragma once

#include "core/Random.h"
#include "search/Engine.h"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace lian::tune {

/// A game that the engine played against itself on the default board.
struct Game
{
    struct Turn
    {
        Point point;
        std::optional<search::Score> score; ///< The search's. None for a stone placed at random.
    };

    gomoku::Rule rule = gomoku::Rule::Freestyle;
    gomoku::Stone winner = gomoku::Stone::None;
    std::vector<Turn> turns;
};

/// Plays from a random opening that is not too one-sided.
Game playGame(search::Engine &engine, gomoku::Rule rule, std::int64_t nodes, Random &random);

/// One line, such as "renju black h8 i9 g7:35 h9:-41".
std::string formatGame(const Game &game);
/// Nothing if the line is not a legal game in that form.
std::optional<Game> parseGame(const std::string &line);

} // namespace lian::tune

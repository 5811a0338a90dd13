#include "programs/tune/Game.h"

#include "core/Names.h"
#include "gomoku/Notation.h"

#include <charconv>
#include <sstream>

namespace lian::tune {

using namespace gomoku;

std::string formatGame(const Game &game)
{
    std::ostringstream line;
    line << nameOf(game.rule) << ' ' << game.size << ' ' << nameOf(game.winner);
    for (const Game::Turn &turn : game.turns) {
        line << ' ' << formatMove(turn.point, game.size);
        if (turn.score)
            line << ':' << *turn.score;
    }
    return line.str();
}

std::optional<Game> parseGame(const std::string &line)
{
    std::istringstream words(line);
    std::string ruleName;
    int size = 0;
    std::string winnerName;
    words >> ruleName >> size >> winnerName;
    const auto rule = fromName<Rule>(ruleName);
    const auto winner = fromName<Stone>(winnerName);
    if (!rule || !winner || size < Board::minSize || size > Board::maxSize)
        return std::nullopt;

    Game game{*rule, size, *winner};
    Board board(size);
    for (std::string word; words >> word;) {
        const std::size_t colon = word.find(':');
        const auto moves = parseMoves(word.substr(0, colon), size);
        if (!moves || moves->size() != 1 || !moves->front() || !board.isFree(*moves->front()))
            return std::nullopt;
        Game::Turn &turn = game.turns.emplace_back(Game::Turn{*moves->front()});
        board.set(turn.point, Stone::Black);
        if (colon == std::string::npos)
            continue;
        const char *end = word.data() + word.size();
        if (game.turns.size() <= Game::shortestOpening
            || std::from_chars(&word[colon + 1], end, turn.score.emplace()).ptr != end)
            return std::nullopt;
    }
    return std::ssize(game.turns) < Game::shortestOpening ? std::nullopt : std::optional(game);
}

} // namespace lian::tune

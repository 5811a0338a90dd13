#include "tune/SelfPlay.h"

#include "core/Names.h"
#include "gomoku/Notation.h"

#include <charconv>
#include <sstream>

namespace lian::tune {
namespace {

using namespace gomoku;

constexpr int boardSize = Board::defaultSize;

Point pointNear(Point anchor, int reach, const GameState &state, Random &random)
{
    for (;; ++reach) {
        const Point point =
            anchor
            + Point{random.below(2 * reach + 1) - reach, random.below(2 * reach + 1) - reach};
        if (state.board().isFree(point) && !state.foulAt(point))
            return point;
    }
}

GameState randomOpening(search::Engine &engine, Rule rule, Random &random)
{
    constexpr search::Score mostLopsided = 250;
    for (;;) {
        GameState state({.rule = rule});
        const Point anchor = pointNear(state.board().centre(), 6, state, random);
        const int reach = 2 + random.below(3);
        for (int stones = 2 + random.below(7); stones > 0; --stones)
            state = *state.after(Place{pointNear(anchor, reach, state, random)});
        if (std::abs(engine.search(state, {.nodes = 1000}).lines.front().score) < mostLopsided)
            return state;
    }
}

} // namespace

Game playGame(search::Engine &engine, Rule rule, std::int64_t nodes, Random &random)
{
    // The late moves of a drawn game teach little.
    constexpr std::size_t longestGame = 110;
    // The search meets bad moves all the time, so the evaluation must know what they look like.
    constexpr int strayPercent = 3;

    GameState state = randomOpening(engine, rule, random);
    Game game{rule};
    for (const Move move : state.moves())
        game.turns.push_back({*move});

    while (!state.isOver() && game.turns.size() < longestGame) {
        const search::Line best = engine.search(state, {.nodes = nodes}).lines.front();
        Game::Turn turn{best.moves.front(), best.score};
        if (best.score > 0 && !search::isProven(best.score) && random.chance(strayPercent))
            turn = {pointNear(turn.point, 2, state, random)};
        game.turns.push_back(turn);
        state = *state.after(Place{turn.point});
    }
    if (state.isOver() && state.outcome()->winner)
        game.winner = state.colourOf(*state.outcome()->winner);
    return game;
}

std::string formatGame(const Game &game)
{
    std::ostringstream line;
    line << nameOf(game.rule) << ' ' << nameOf(game.winner);
    for (const Game::Turn &turn : game.turns) {
        line << ' ' << formatMove(turn.point, boardSize);
        if (turn.score)
            line << ':' << *turn.score;
    }
    return line.str();
}

std::optional<Game> parseGame(const std::string &line)
{
    std::istringstream words(line);
    std::string ruleName;
    std::string winnerName;
    words >> ruleName >> winnerName;
    const auto rule = fromName<Rule>(ruleName);
    const auto winner = fromName<Stone>(winnerName);
    if (!rule || !winner)
        return std::nullopt;

    Game game{*rule, *winner};
    Board board;
    for (std::string word; words >> word;) {
        const std::size_t colon = word.find(':');
        const auto moves = parseMoves(word.substr(0, colon), boardSize);
        if (!moves || moves->size() != 1 || !moves->front() || !board.isFree(*moves->front()))
            return std::nullopt;
        Game::Turn &turn = game.turns.emplace_back(Game::Turn{*moves->front()});
        board.set(turn.point, Stone::Black);
        if (colon != std::string::npos)
            std::from_chars(&word[colon + 1], word.data() + word.size(), turn.score.emplace());
    }
    return game;
}

} // namespace lian::tune

#include "review/Puzzle.h"

#include "core/Names.h"
#include "gomoku/Notation.h"

#include <sstream>

namespace lian::review {
namespace {

using namespace gomoku;

/// A pass stands for an empty list, so that the field is still there.
std::string formatPoints(const std::vector<Point> &points, int size)
{
    return points.empty() ? formatMove({}, size)
                          : formatMoves(std::vector<Move>(points.begin(), points.end()), size);
}

std::optional<std::vector<Point>> parsePoints(std::string_view text, int size)
{
    const auto moves = parseMoves(text, size);
    if (!moves)
        return std::nullopt;
    std::vector<Point> points;
    for (const Move move : *moves) {
        if (move)
            points.push_back(*move);
    }
    return points;
}

} // namespace

std::string formatPosition(const GameState &position)
{
    const Board &board = position.board();
    std::ostringstream text;
    text << nameOf(position.rules().rule) << ' ' << board.size() << ' '
         << nameOf(position.colourToMove());
    for (const Stone colour : {Stone::Black, Stone::White})
        text << ' ' << formatPoints(board.stones(colour), board.size());
    return text.str();
}

std::string formatPuzzle(const Puzzle &puzzle)
{
    return formatPosition(puzzle.position) + ' '
           + formatPoints(puzzle.solution, puzzle.position.rules().size);
}

std::optional<Puzzle> parsePuzzle(std::string_view text)
{
    std::istringstream words{std::string(text)};
    const auto word = [&words] {
        std::string next;
        words >> next;
        return next;
    };
    const auto rule = fromName<Rule>(word());
    int size = 0;
    words >> size;
    const Stone mover = fromName<Stone>(word()).value_or(Stone::None);
    if (!rule || !Board::isValidSize(size) || mover == Stone::None)
        return std::nullopt;

    Start start{Board(size), mover};
    for (const Stone colour : {Stone::Black, Stone::White}) {
        const auto stones = parsePoints(word(), size);
        if (!stones)
            return std::nullopt;
        for (const Point point : *stones)
            start.board.set(point, colour);
    }
    const GameState position({*rule, size}, start);
    const auto solution = parsePoints(word(), size);
    if (!solution || !endsInFive(position, *solution))
        return std::nullopt;
    return Puzzle{position, *solution};
}

Defence defend(search::Engine &engine, const GameState &state, std::int64_t nodes,
               const std::stop_token &stop)
{
    const std::vector<search::Line> lines =
        engine.search(state, {.nodes = nodes, .stop = stop}).lines;
    if (lines.empty())
        return {};
    return {search::isLoss(lines.front().score), lines.front().moves};
}

} // namespace lian::review

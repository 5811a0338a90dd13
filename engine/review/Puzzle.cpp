#include "review/Puzzle.h"

#include "core/Names.h"
#include "gomoku/Notation.h"
#include "gomoku/Record.h"
#include "review/Reasons.h"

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

std::vector<Theme> themesOfWin(const Puzzle &puzzle)
{
    const Attack attack = attackOf(puzzle.position, puzzle.solution);
    std::vector themes{themeToMake(attack)};
    if (themes.front() == Theme::QuietThreat)
        themes.push_back(Theme::WinByThreats);
    if (attack.kind != Attack::Kind::DoubleThreat && isDouble(attack.decisive.threat))
        themes.push_back(themeToMake({Attack::Kind::DoubleThreat, attack.decisive}));
    return themes;
}

std::vector<Theme> themesOfDefence(search::Engine &engine, const Puzzle &puzzle)
{
    std::vector<Theme> themes;
    if (hasFour(threatAt(puzzle.position, puzzle.solution.front())))
        themes.push_back(Theme::DefendWithFour);
    const search::Setup passed = afterPass(puzzle.position);
    std::vector<Point> threat = plainWin(engine, passed);
    if (threat.empty())
        threat = easyFours(passed);
    if (!threat.empty()) {
        const Theme theme = themeToStop(attackOf(passed, threat));
        themes.push_back(theme == Theme::FoulTrap || theme == Theme::WinByThreats ? Theme::StopFours
                                                                                  : theme);
    }
    return themes;
}

} // namespace

bool Puzzle::isSound() const
{
    if (goal == Goal::Win)
        return endsInFive(position, solution);
    return !solution.empty()
           && afterMoves(position, std::vector<Move>(solution.begin(), solution.end()));
}

std::vector<Theme> themesOf(search::Engine &engine, const Puzzle &puzzle)
{
    std::vector<Theme> themes =
        puzzle.goal == Goal::Win ? themesOfWin(puzzle) : themesOfDefence(engine, puzzle);
    if (puzzle.position.rules().rule == Rule::Renju)
        themes.push_back(Theme::Renju);
    return themes;
}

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

std::optional<Puzzle> parsePuzzle(std::string_view text, Goal goal)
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
    const Puzzle puzzle{GameState({*rule, size}, start),
                        parsePoints(word(), size).value_or(std::vector<Point>()), goal};
    return puzzle.isSound() ? std::optional(puzzle) : std::nullopt;
}

std::string formatCourseRow(const Puzzle &puzzle)
{
    std::ostringstream row;
    row << nameOf(puzzle.position.rules().rule) << '\t' << nameOf(puzzle.goal) << '\t';
    for (const Theme theme : puzzle.themes)
        row << (theme == puzzle.themes.front() ? "" : ",") << nameOf(theme);
    row << '\t' << puzzle.rating << '\t' << formatMoves(puzzle.position.moves(), Board::defaultSize)
        << '\t' << formatPoints(puzzle.solution, Board::defaultSize);
    return row.str();
}

std::optional<Puzzle> parseCourseRow(std::string_view row)
{
    std::istringstream words{std::string(row)};
    std::string rule;
    std::string goal;
    std::string themes;
    std::string moves;
    std::string solution;
    Puzzle puzzle;
    words >> rule >> goal >> themes >> puzzle.rating >> moves >> solution;
    const auto played = parseMoves(moves, Board::defaultSize);
    if (!words || !fromName<Rule>(rule) || !fromName<Goal>(goal) || !played)
        return std::nullopt;
    const auto position = afterMoves(GameState({*fromName<Rule>(rule)}), *played);
    if (!position)
        return std::nullopt;

    puzzle.position = *position;
    puzzle.goal = *fromName<Goal>(goal);
    puzzle.solution = parsePoints(solution, Board::defaultSize).value_or(std::vector<Point>());
    std::istringstream names(themes);
    for (std::string name; std::getline(names, name, ',');) {
        const auto theme = fromName<Theme>(name);
        if (!theme)
            return std::nullopt;
        puzzle.themes.push_back(*theme);
    }
    return puzzle.isSound() ? std::optional(std::move(puzzle)) : std::nullopt;
}

} // namespace lian::review

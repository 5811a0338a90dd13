#include "gomoku/Referee.h"

#include <algorithm>

namespace lian::gomoku {
namespace {

constexpr int five = 5;

/// An unbroken row of stones of one colour.
struct Run
{
    Point first;
    Point step;
    int length = 1;

    Point before() const { return first - step; }
    Point after() const { return first + step * length; }
};

/// The run that a stone of `colour` on `point` is or would be part of.
Run runThrough(const Board &board, Point point, Point step, Stone colour)
{
    Run run{point, step};
    while (board.holds(run.before(), colour)) {
        run.first = run.before();
        ++run.length;
    }
    while (board.holds(run.after(), colour))
        ++run.length;
    return run;
}

/// Precondition: the run has five stones or more.
std::optional<VoidLine> flawOf(const Board &board, Rule rule, const Run &run)
{
    const Stone colour = board.at(run.first);
    const bool overlinesWin = rule == Rule::Freestyle || rule == Rule::CaroOverline
                              || (rule == Rule::Renju && colour == Stone::White);
    if (run.length > five)
        return overlinesWin ? std::nullopt : std::optional(VoidLine::TooLong);
    if (isCaro(rule) && board.holds(run.before(), opposite(colour))
        && board.holds(run.after(), opposite(colour)))
        return VoidLine::ClosedAtBothEnds;
    return std::nullopt;
}

Run blackRun(const Board &board, Point point, Point step)
{
    return runThrough(board, point, step, Stone::Black);
}

bool completesFive(const Board &board, Point point, Point step)
{
    return board.isFree(point) && blackRun(board, point, step).length == five;
}

bool completesAnyFive(const Board &board, Point point)
{
    return std::ranges::any_of(lineDirections,
                               [&](Point step) { return completesFive(board, point, step); });
}

/// How many ends of the run would complete a five.
int fiveEnds(const Board &board, const Run &run)
{
    return (completesFive(board, run.before(), run.step) ? 1 : 0)
           + (completesFive(board, run.after(), run.step) ? 1 : 0);
}

bool isStraightFour(const Board &board, const Run &run)
{
    return run.length == five - 1 && fiveEnds(board, run) == 2;
}

int countFours(const Board &board, const Run &run)
{
    // Both ends of a straight four complete the same four stones.
    return isStraightFour(board, run) ? 1 : fiveEnds(board, run);
}

std::optional<Foul> foulOn(Board &board, Point point);

/// Whether one more legal stone makes the run part of a straight four.
bool isThree(Board &board, const Run &run)
{
    for (const Point end : {run.before(), run.after()}) {
        if (!board.isFree(end))
            continue;
        board.set(end, Stone::Black);
        const bool straight = isStraightFour(board, blackRun(board, end, run.step));
        board.set(end, Stone::None);
        if (straight && !completesAnyFive(board, end) && !foulOn(board, end))
            return true;
    }
    return false;
}

/// Tries stones on `board`, and leaves it as it was.
std::optional<Foul> foulOn(Board &board, Point point)
{
    if (completesAnyFive(board, point))
        return std::nullopt;

    board.set(point, Stone::Black);
    bool overline = false;
    int fours = 0;
    int threes = 0;
    for (const Point step : lineDirections) {
        const Run run = blackRun(board, point, step);
        overline = overline || run.length > five;
        fours += countFours(board, run);
        threes += isThree(board, run) ? 1 : 0;
    }
    board.set(point, Stone::None);

    if (overline)
        return Foul::Overline;
    if (fours >= 2)
        return Foul::DoubleFour;
    if (threes >= 2)
        return Foul::DoubleThree;
    return std::nullopt;
}

} // namespace

std::vector<Point> winningLine(const Board &board, Rule rule, Point point)
{
    for (const Point step : lineDirections) {
        const Run run = runThrough(board, point, step, board.at(point));
        if (run.length < five || flawOf(board, rule, run))
            continue;
        std::vector<Point> line;
        for (Point stone = run.first; stone != run.after(); stone = stone + step)
            line.push_back(stone);
        return line;
    }
    return {};
}

std::optional<VoidLine> voidLine(const Board &board, Rule rule, Point point)
{
    for (const Point step : lineDirections) {
        const Run run = runThrough(board, point, step, board.at(point));
        if (run.length < five)
            continue;
        if (const auto flaw = flawOf(board, rule, run))
            return flaw;
    }
    return std::nullopt;
}

std::optional<Foul> foulAt(const Board &board, Point point)
{
    Board scratch = board;
    return foulOn(scratch, point);
}

std::vector<Point> forbiddenPoints(const Board &board)
{
    Board scratch = board;
    std::vector<Point> points;
    for (const Point point : board.points()) {
        if (board.isFree(point) && foulOn(scratch, point))
            points.push_back(point);
    }
    return points;
}

} // namespace lian::gomoku

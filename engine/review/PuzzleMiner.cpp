#include "review/PuzzleMiner.h"

#include "review/Examiner.h"
#include "search/Opponent.h"
#include "search/Position.h"

#include <algorithm>

namespace lian::review {
namespace {

using namespace gomoku;
using search::Engine;
using search::Setup;

constexpr std::int64_t scanNodes = 4'000;
constexpr std::int64_t proofNodes = 60'000;
constexpr std::size_t longestGame = 56;
/// From here on a move that is not proved to win might yet, and one not proved to lose might too.
constexpr search::Score doubtful = 3 * search::scorePerLogit;

/// The positions of a game between low levels, who leave each other wins to find.
std::vector<GameState> playGame(Engine &engine, Rule rule, Random &random)
{
    using enum search::Level;
    constexpr std::array levels{One, Two, Two, Three, Three, Four, Five};
    const search::Level level = random.pick(levels);
    const std::uint64_t seed = random.next();

    GameState state({rule});
    while (state.moves().size() < 3) {
        const Point point =
            state.board().centre() + Point{random.below(5) - 2, random.below(5) - 2};
        if (state.board().isFree(point))
            state = *state.after(Place{point});
    }
    std::vector<GameState> positions;
    while (!state.isOver() && positions.size() < longestGame) {
        positions.push_back(state);
        state = *state.after(search::act(engine, state, level, seed));
    }
    return positions;
}

/// A win, or else a defence, as a short search sees it. The first move is never a forced block.
std::optional<Puzzle> draft(Engine &engine, const GameState &position)
{
    if (fivePoint(position) || fivePoint(afterPass(position)))
        return std::nullopt;
    const search::Line best = engine.search(position, {.nodes = scanNodes}).lines.front();
    Puzzle puzzle{position};
    if (search::isWin(best.score))
        puzzle.solution = engine.solve(position, {.nodes = proofNodes}).value_or(puzzle.solution);
    else if (best.score > -doubtful && isThreatened(position))
        puzzle = {position, {best.moves.front()}, Goal::Defend};
    if (!puzzle.isSound())
        return std::nullopt;
    puzzle.themes = themesOf(engine, puzzle);
    return puzzle;
}

/// Few moves win, none sooner than the solution, and the next best is clearly no win.
bool isClearWin(Engine &engine, const Puzzle &puzzle)
{
    // Beside an open three or a double threat, most fours win too.
    const int mostWinners = puzzle.winIn() <= 3 ? 5 : 2;
    const auto lines =
        engine.search(puzzle.position, {.nodes = 2 * proofNodes, .lines = mostWinners + 1}).lines;
    const auto isClear = [](const search::Line &line) {
        return search::isWin(line.score) || line.score < doubtful;
    };
    return lines.front().score == search::winIn(2 * puzzle.winIn() - 1)
           && !search::isWin(lines.back().score) && std::ranges::all_of(lines, isClear);
}

/// Besides fours that only put the threat off, at most two moves hold, and do so with ease. Every
/// other is proved to lose.
bool isClearDefence(Engine &engine, const Puzzle &puzzle)
{
    constexpr int mostDefences = 2;
    const Setup setup = puzzle.position;
    const bool needsFour = puzzle.has(Theme::DefendWithFour);
    int defences = 0;
    int failures = 0; // Moves that meet the threat, and lose all the same.
    for (const Point point : setup.board.points()) {
        if (!isPlayable(setup, point) || isThreatened(afterPass(setup.after(point))))
            continue;
        const Setup after = setup.after(point);
        const bool isFour = hasFour(threatAt(setup, point));
        if (isFour && isThreatened(after.after(*fivePoint(afterPass(after)))))
            continue;
        const search::Score reply = engine.search(after, {.nodes = proofNodes}).lines.front().score;
        if (search::isWin(reply))
            ++failures;
        else if (++defences > mostDefences || std::abs(reply) > doubtful || (needsFour && !isFour))
            return false;
    }
    return defences > 0 && (failures > 0 || !puzzle.has(Theme::BlockThree));
}

} // namespace

std::optional<Puzzle> minePuzzle(Engine &engine, Rule rule, Random &random,
                                 const std::function<bool(const Puzzle &)> &isWanted)
{
    for (const GameState &position : playGame(engine, rule, random)) {
        std::optional<Puzzle> puzzle = draft(engine, position);
        if (!puzzle || !isWanted(*puzzle)
            || !(puzzle->goal == Goal::Win ? isClearWin : isClearDefence)(engine, *puzzle))
            continue;
        engine.forget();
        if (Examiner(engine).proves(*puzzle))
            return puzzle;
    }
    return std::nullopt;
}

} // namespace lian::review

#include "review/PuzzleMiner.h"

#include "core/Random.h"
#include "review/Threats.h"
#include "search/Opponent.h"

#include <algorithm>
#include <map>
#include <set>

namespace lian::review {
namespace {

using namespace gomoku;
using search::Engine;

constexpr std::int64_t scanNodes = 4'000;
constexpr std::int64_t proofNodes = 60'000;
constexpr std::size_t longestGame = 60;

/// How many puzzles of each length are wanted.
std::map<int, int> quotasFor(int count)
{
    constexpr std::array lengths{3, 4, 5, 6, 7, 8, 4, 5, 3, 6, 9, 2,
                                 3, 4, 5, 6, 7, 8, 4, 5, 3, 7, 9, 10};
    std::map<int, int> quotas;
    for (int puzzle = 0; puzzle < count; ++puzzle)
        ++quotas[lengths[puzzle % lengths.size()]];
    return quotas;
}

/// The positions of a game between two middling levels, who leave each other wins to find.
std::vector<GameState> playGame(Engine &engine, Random &random)
{
    constexpr std::array levels{search::Level::Three, search::Level::Four, search::Level::Five};
    const search::Level level = levels[random.below(levels.size())];
    const std::uint64_t seed = random.next();

    GameState state;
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

/// The mover's moves to a five, or 0 if a short search finds none.
int scan(Engine &engine, const GameState &position)
{
    const search::Score score = engine.search(position, {.nodes = scanNodes}).lines.front().score;
    return search::isWin(score) ? winnersMoves(search::pliesToFive(score)) : 0;
}

/// A puzzle needs a point: the first move is not a forced block, and at most two moves win.
std::optional<Puzzle> prove(Engine &engine, const GameState &position, int winIn)
{
    const search::Setup opponent(position.board(), opposite(position.colourToMove()),
                                 position.rules().rule);
    if (findThreat(opponent, &Threats::five))
        return std::nullopt;
    const auto lines = engine.search(position, {.nodes = proofNodes, .lines = 3}).lines;
    // Beside an open three nearly every four wins too, so a win in 2 may have any number of winning
    // moves.
    if (winIn > 2 && search::isWin(lines.back().score))
        return std::nullopt;

    // From a clean table, with a twentieth of what a player's move will be given.
    engine.forget();
    const Point first = lines.front().moves.front();
    if (!defend(engine, *position.after(Place{first}), proofNodes).isLost)
        return std::nullopt;
    const auto solution = engine.solve(position, {.nodes = proofNodes});
    if (!solution || !endsInFive(position, *solution))
        return std::nullopt;
    Puzzle puzzle{position, *solution};
    const bool agree = puzzle.winIn() == winIn && solution->front() == first
                       && lines.front().score == search::winIn(2 * winIn - 1);
    return agree ? std::optional(std::move(puzzle)) : std::nullopt;
}

/// Length first; then fours before threes, which leave the defender a choice; then a bare board.
using Difficulty = std::tuple<int, bool, std::size_t, std::string>;

Difficulty difficulty(const Puzzle &puzzle)
{
    return {puzzle.winIn(), !isWinByFours(puzzle.position, puzzle.solution),
            puzzle.position.moves().size(), formatPosition(puzzle.position)};
}

} // namespace

std::vector<Puzzle> minePuzzles(int count, std::uint64_t seed,
                                const std::function<void(int)> &progress)
{
    Engine engine(std::size_t{4} << 20);
    Random random(seed);
    std::map<int, int> wanted = quotasFor(count);
    std::set<std::string> seen;
    std::map<Difficulty, Puzzle> puzzles;
    while (std::ssize(puzzles) < count) {
        for (const GameState &position : playGame(engine, random)) {
            const int winIn = scan(engine, position);
            if (wanted[winIn] == 0 || !seen.insert(formatPosition(position)).second)
                continue;
            if (auto puzzle = prove(engine, position, winIn)) {
                --wanted[winIn];
                puzzles.emplace(difficulty(*puzzle), *puzzle);
                if (progress)
                    progress(static_cast<int>(puzzles.size()));
                break;
            }
        }
    }
    std::vector<Puzzle> ordered;
    ordered.reserve(puzzles.size());
    for (const auto &[rank, puzzle] : puzzles)
        ordered.push_back(puzzle);
    return ordered;
}

} // namespace lian::review

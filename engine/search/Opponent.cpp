#include "search/Opponent.h"

#include "core/Random.h"
#include "search/OpeningPlay.h"
#include "search/Position.h"

#include <algorithm>

namespace lian::search {
namespace {

using namespace gomoku;

/// How a level plays. `lian-tune ladder` measures the steps between them.
struct Style
{
    std::int64_t nodes = 0;
    Score noise = 0;
    std::optional<int> breadth;
    /// If set, it looks only this many plies ahead, and follows no run of fours beyond them.
    std::optional<int> horizon;
    int overlooksThree = 0; ///< In how many moves of a hundred it sees only its own stones,
    int overlooksFour = 0; ///< and in how many even when it faces a four.
};

/// By the level's number. The first is only for a Strength below level 1.
constexpr std::array<Style, namesOf(Level{}).size() + 1> styles{{
    {.nodes = 300,
     .noise = 600,
     .breadth = 14,
     .horizon = 1,
     .overlooksThree = 85,
     .overlooksFour = 50},
    {.nodes = 300,
     .noise = 360,
     .breadth = 10,
     .horizon = 1,
     .overlooksThree = 42,
     .overlooksFour = 14},
    {.nodes = 500, .noise = 285, .breadth = 10, .horizon = 2, .overlooksThree = 17},
    {.nodes = 400, .noise = 200, .breadth = 12, .overlooksThree = 5},
    {.nodes = 800, .noise = 125, .breadth = 20},
    {.nodes = 2'100, .noise = 75},
    {.nodes = 7'000, .noise = 42},
    {.nodes = 33'000, .noise = 20},
    {.nodes = 200'000, .noise = 10},
}};

constexpr std::int64_t hintNodes = 800'000;
/// The two top levels find wins by fours of any length.
constexpr std::int64_t nodesForLongFours = 30'000;

/// A careless move, which ignores the other colour's stones. Empty if this move is not careless.
std::optional<Point> carelessMove(const GameState &state, const Style &style, Random &random)
{
    if (style.overlooksThree == 0 || state.isInOpening())
        return std::nullopt;
    const Position position(state);
    const bool facesFour = position.has(position.waiter(), Threat::Five);
    if (!random.chance(facesFour ? style.overlooksFour : style.overlooksThree))
        return std::nullopt;

    // Only a move that makes at least a two is tempting, which also keeps it near the stones.
    std::vector<Point> best;
    std::pair bestAppeal(Threat::None, Pattern::NarrowTwo);
    for (const Cell cell : position.nearCells()) {
        const std::pair appeal(position.threat(cell, position.mover()),
                               position.bestPattern(cell, position.mover()));
        if (appeal < bestAppeal || position.isForbidden(cell, position.mover()))
            continue;
        if (appeal > bestAppeal)
            best.clear();
        bestAppeal = appeal;
        best.push_back(pointOf(cell));
    }
    return best.empty() ? std::nullopt : std::optional(random.pick(best));
}

} // namespace

Action act(Engine &engine, const GameState &state, Level level, std::uint64_t seed,
           const std::optional<Clock> &clock, const std::stop_token &stop)
{
    return act(engine, state, Strength::of(level), seed, clock, stop);
}

Action act(Engine &engine, const GameState &state, Strength strength, std::uint64_t seed,
           const std::optional<Clock> &clock, const std::stop_token &stop)
{
    Random random(Random(seed).next() + state.moves().size());
    const int below = strength.hundredths / Strength::perLevel;
    const int part = strength.hundredths % Strength::perLevel;
    const Style &style = styles[part > 0 && random.chance(part) ? below + 1 : below];
    if (const auto point = carelessMove(state, style, random))
        return Place{*point};

    Limits limits{.nodes = style.nodes,
                  .depth = style.horizon.value_or(Limits::maxDepth),
                  .stop = stop,
                  .handicap = {style.noise, random.next(), !style.horizon, style.breadth}};
    limits.seeksLongFours = style.nodes >= nodesForLongFours;
    if (clock)
        limits.time = TimeBudget::shareOf(*clock);
    // Results that a hint or a higher level left in the table would make this level too strong.
    engine.forget();
    return bestAction(engine, state, limits);
}

Action act(Engine &engine, const GameState &state, FullStrength strength, std::uint64_t seed,
           const std::optional<Clock> &clock, const std::stop_token &stop)
{
    // A decision in an opening is many searches, which must be over in seconds.
    const std::int64_t nodes = state.isInOpening()
                                   ? std::min(strength.nodesPerThread, styles.back().nodes)
                                   : strength.nodesPerThread;
    Limits limits{.nodes = nodes * strength.threads,
                  .stop = stop,
                  .threads = strength.threads,
                  .handicap = Handicap::forVariety(seed),
                  .seeksLongFours = true};
    if (clock)
        limits.time = TimeBudget::shareOf(*clock);
    return bestAction(engine, state, limits);
}

std::int64_t ponder(Engine &engine, const GameState &state, FullStrength strength,
                    const std::stop_token &stop)
{
    constexpr int movesWorth = 6;
    if (state.isInOpening())
        return 0;
    return engine
        .search(state, {.nodes = movesWorth * strength.nodesPerThread * strength.threads,
                        .stop = stop,
                        .threads = strength.threads})
        .nodes;
}

Action hint(Engine &engine, const GameState &state, const std::stop_token &stop)
{
    engine.forget();
    return bestAction(engine, state,
                      {.nodes = state.isInOpening() ? styles.back().nodes : hintNodes,
                       .stop = stop,
                       .seeksLongFours = true});
}

Action bestAction(Engine &engine, const GameState &state, Limits limits)
{
    if (state.isInOpening())
        return openingAction(engine, state, limits);
    limits.hurriesForcedMoves = true;
    const Analysis analysis = engine.search(state, limits);
    if (analysis.lines.empty())
        return Pass{};
    return Place{analysis.lines.front().moves.front()};
}

} // namespace lian::search

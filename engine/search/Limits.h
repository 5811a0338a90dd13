#pragma once

#include "core/Point.h"
#include "search/Score.h"

#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <stop_token>
#include <vector>

namespace lian::search {

using Milliseconds = std::chrono::milliseconds;

/// The time since the move was asked for. Called often, and only on the thread that asked.
using Stopwatch = std::function<Milliseconds()>;

/// A player's clock at the start of a move.
struct Clock
{
    Milliseconds left{};
    Milliseconds increment{};
    Stopwatch elapsed;
};

struct TimeBudget
{
    Milliseconds target{}; ///< The search starts nothing new after about this long,
    Milliseconds maximum{}; ///< and breaks off here.
    Stopwatch elapsed;

    /// This move's share of the clock, with a reserve for the moves to come and for delays.
    static TimeBudget shareOf(const Clock &clock);
};

/// Ways to play below full strength.
struct Handicap
{
    Score noise = 0; ///< Each first move is misjudged by up to this much, either way.
    std::uint64_t seed = 0; ///< Decides by how much.
    bool seesFours = true; ///< Whether runs of fours are followed past the search's depth.
    std::optional<int> breadth; ///< Only this many of the most natural first moves are considered.

    /// No more than it takes to choose at random among moves that are all but equal.
    static Handicap forVariety(std::uint64_t seed) { return {.noise = 2, .seed = seed}; }
};

/// A search ends at the first limit that it meets, or when it has proved the result.
struct Limits
{
    static constexpr int maxDepth = 100;
    static constexpr int maxThreads = 64;

    std::optional<std::int64_t> nodes; ///< Stones tried, by all threads together.
    int depth = maxDepth;
    std::optional<TimeBudget> time;
    std::stop_token stop;
    int threads = 1; ///< With one thread and no time budget, a search is repeatable.
    int lines = 1; ///< How many best moves to find.
    Handicap handicap;
    /// Ends the search when only one move does not lose, although its score is still rough.
    bool hurriesForcedMoves = false;
    /// Also gives a small share of the limits to findWinByFours(), which sees wins of any length.
    bool seeksLongFours = false;
    std::vector<Point> excluded; ///< First moves that are left out.
    /// For training: is given the moves to each position where a small error of the network's could
    /// change the search.
    std::function<void(std::vector<Point>)> onCloseCall;

    /// The limits for search `number`, from 1, of `count` that share these equally. Time counts
    /// from the start of the first, so what one leaves goes to the next.
    Limits part(int number, int count) const;
};

} // namespace lian::search

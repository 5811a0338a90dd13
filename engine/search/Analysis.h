#pragma once

#include "core/Point.h"
#include "search/Score.h"

#include <cstdint>
#include <functional>
#include <vector>

namespace lian::search {

/// A move and the play that is expected to follow it.
struct Line
{
    std::vector<Point> moves; ///< Never empty. A proven line may stop short of the five.
    Score score = 0; ///< For the mover. See winningChance(), isProven() and pliesToFive().
    Score rawScore = 0; ///< Before calibrated(), on the scale that the network learns.
};

struct Analysis
{
    std::vector<Line> lines; ///< Best first. Empty only if no stone can legally be played.
    int depth = 0; ///< The last depth that any thread searched to the end.
    std::int64_t nodes = 0;
};

/// Called after each depth, on the thread that started the search.
using Progress = std::function<void(const Analysis &)>;

} // namespace lian::search

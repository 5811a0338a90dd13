#pragma once

#include "link/LinkBoard.h"
#include "link/Plan.h"

#include <cstdint>
#include <functional>
#include <limits>
#include <optional>

namespace lian::link {

struct SolveLimits
{
    /// Positions to look at. The same budget always gives the same answer.
    std::int64_t nodes = std::numeric_limits<std::int64_t>::max();
    /// Asked often, from the solver's thread: the place for a deadline or a stop token.
    std::function<bool()> shouldStop;
    /// A game code must always deal the same board, so the dealer's search takes no shortcut that
    /// could change which solution is found first.
    bool isForDeal = false;
};

enum class Solvability { Solvable, Unsolvable, Unknown };

constexpr auto namesOf(Solvability)
{
    return std::array{"solvable", "unsolvable", "unknown"};
}

struct Analysis
{
    Solvability solvability = Solvability::Unknown;
    Solution solution; ///< If the board is solvable.
    /// The solution's first move or, if the solvability is unknown, a legal move that is unproven.
    /// Empty if the board is lost or already clear.
    std::optional<Move> hint;
    std::int64_t nodes = 0;
};

/// Decides whether the board can be cleared, and is never wrong. A guide that still clears the
/// board is confirmed whatever the limits. Precondition: the guide is empty or is for this board.
Analysis solve(const LinkBoard &board, const SolveLimits &limits, const Plan &guide = {});

} // namespace lian::link

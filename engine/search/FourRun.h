#pragma once

#include "search/Position.h"

#include <span>

// What a defender's extra stone can do to a win by fours. `line` is such a win, with both colours'
// stones, and each function leaves the position as it was.

namespace lian::search {

struct Weaknesses
{
    /// The line's own cells, and those where a stone would turn one of its blocks into a four.
    CellSet cells;
    /// No stone elsewhere can stop it. That is not so in Caro, where five can be shut in, nor where
    /// a far stone could make one of Black's threes true or false.
    bool areAll = true;
};

/// Precondition: the mover wins by that line.
Weaknesses weaknessesOf(Position &position, std::span<const Cell> line);

/// Whether the mover wins by its own stones of the line, with no choice for the defender.
bool winsBy(Position &position, std::span<const Cell> line);

} // namespace lian::search

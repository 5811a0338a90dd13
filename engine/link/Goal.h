#pragma once

#include "core/Grid.h"
#include "link/Cell.h"

#include <array>

namespace lian::link {

/// What wins a game. Clearing the board reaches every goal but a combo.
struct Goal
{
    enum class Kind {
        Clear,
        Keys, ///< Link them.
        Ice, ///< Break it all.
        Collect, ///< Remove every tile of the first `count` kinds.
        Combo, ///< Of `count` pairs.
    };

    Kind kind = Kind::Clear;
    int count = 0;

    constexpr bool takesCount() const { return kind == Kind::Collect || kind == Kind::Combo; }
    /// Whether that tile, as it is, stands between the player and the goal.
    bool wants(Cell cell) const;
    /// What is still to do: tiles of ice, or else pairs. 0 once the goal is reached.
    int leftOn(const Grid<Cell> &cells, int combo) const;

    friend bool operator==(Goal, Goal) = default;
};

constexpr auto namesOf(Goal::Kind)
{
    return std::array{"clear", "keys", "ice", "collect", "combo"};
}

} // namespace lian::link

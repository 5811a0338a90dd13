#pragma once

#include "link/Bomb.h"
#include "link/Dealer.h"

#include <chrono>
#include <variant>

namespace lian::link {

struct Pair
{
    Move move;
    /// The player's own reading of the game's clock, so that network delay cannot break a combo.
    std::chrono::milliseconds playTime{};

    friend bool operator==(Pair, Pair) = default;
};

/// With its result, so that a save does not depend on the dealer staying as it is.
struct Shuffle
{
    Deal result;
};

struct Hint
{
};

/// Everything that changes a game.
using Action = std::variant<Hint, Pair, Bomb, Shuffle>;

} // namespace lian::link

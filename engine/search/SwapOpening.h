#pragma once

#include "search/Engine.h"

// The decisions of the swap and Swap2 openings.

namespace lian::search {

/// The next stone of an offer, which should leave neither colour better off. The handicap's seed
/// varies it. Precondition: the task is LayOut.
Point openingStone(Engine &engine, const gomoku::GameState &state, const Limits &limits);

/// Takes the better colour, or defers if there is none and the rules allow it.
/// Precondition: a choice is due.
gomoku::Action chooseColour(Engine &engine, const gomoku::GameState &state, const Limits &limits);

} // namespace lian::search

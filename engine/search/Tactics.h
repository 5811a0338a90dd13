#pragma once

#include "search/Position.h"

#include <optional>

// What follows from the threats on the board, without searching.

namespace lian::search {

/// In how many plies the mover wins by a five, an open four or an unanswerable double threat.
std::optional<int> pliesToPlainWin(const Position &position);

/// Where the mover stops the waiter's five, whether or not it may play there.
/// Precondition: the waiter can make five.
CellSet blocksOfFive(const Position &position);

/// For a defender who may not play on `block`, and so loses wherever it does. noCell if nowhere.
Cell nearestLegalMove(const Position &position, Cell block);

/// Where the mover makes a four that is at least as strong as `weakest`.
CellSet foursOf(const Position &position, Threat weakest = Threat::Four);

/// Whether the mover's four on `cell` owes something to its stone on `previous`. If not, it could
/// mostly as well have been played first, and trying every order takes exponential time.
bool buildsOn(const Position &position, Cell cell, Cell previous);

/// When the waiter threatens an open four or a winning four and three: every move that does not
/// lose to it at once, and perhaps more. Precondition: neither colour can make five.
std::optional<CellSet> forcedReplies(const Position &position);

} // namespace lian::search

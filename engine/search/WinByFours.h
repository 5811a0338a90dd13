#pragma once

#include "search/Limits.h"
#include "search/Proof.h"
#include "search/Setup.h"

namespace lian::search {

/// Whether the mover wins with nothing but fours, however many. The defender may answer with fours
/// of its own, and in Renju Black can neither attack nor block on a forbidden point. Of the limits
/// it heeds the nodes, the time's maximum and the stop token.
Proof findWinByFours(const Setup &setup, const Limits &limits);

} // namespace lian::search

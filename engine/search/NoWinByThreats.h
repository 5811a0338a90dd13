#pragma once

#include "search/Limits.h"
#include "search/Setup.h"

namespace lian::search {

/// Whether it is proved that the mover cannot win with nothing but fours, open threes and blocks of
/// the defender's fours. Of the limits it heeds the nodes and the stop token.
bool provesNoWinByThreats(const Setup &setup, const Limits &limits);

} // namespace lian::search

#pragma once

#include "search/Limits.h"
#include "search/Setup.h"

#include <vector>

namespace lian::search {

struct WinByFours
{
    enum class Answer { Win, None, Unknown };

    Answer answer = Answer::Unknown;
    /// Both colours' stones up to the five. Short, but not proved to be the shortest.
    std::vector<Point> line;
};

/// Whether the mover wins with nothing but fours, however many. The defender may answer with fours
/// of its own, and in Renju Black can neither attack nor block on a forbidden point. Of the limits
/// it heeds the nodes, the time's maximum and the stop token.
WinByFours findWinByFours(const Setup &setup, const Limits &limits);

} // namespace lian::search

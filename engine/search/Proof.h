#pragma once

#include "core/Point.h"

#include <vector>

namespace lian::search {

/// What a solver found out about one kind of win.
struct Proof
{
    enum class Answer { Win, None, Unknown };

    Answer answer = Answer::Unknown;
    /// Of a win: both colours' stones up to the five. It is not proved to be the shortest.
    std::vector<Point> line;
};

} // namespace lian::search

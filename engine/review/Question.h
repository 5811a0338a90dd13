#pragma once

#include "search/Engine.h"

#include <map>

namespace lian::review {

/// What can be asked about a position on the analysis board.
struct Question
{
    enum class Kind { WinByFours, WinByThreats, EvenMove, Defences };

    Kind kind = Kind::WinByFours;
    bool isForWaiter = false; ///< Of a win: as if the colour to move had passed.
};

struct Finding
{
    enum class Kind { Found, None, Unknown };

    /// For defences, None says that there is none, and Unknown that no threat was found.
    Kind kind = Kind::Unknown;
    std::vector<Point> line; ///< The win, or the threat that is to be met.
    /// The even move, or every move that is not proved to lose, with the mover's score after it.
    std::map<Point, search::Score> moves;
};

/// Takes a few times `nodes` at most. Precondition: the game is not over.
Finding answer(search::Engine &engine, const search::Setup &setup, Question question,
               std::int64_t nodes, const std::stop_token &stop = {});

} // namespace lian::review

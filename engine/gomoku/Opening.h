#pragma once

#include "core/Seat.h"

#include <span>

namespace lian::gomoku {

/// How the colours are decided.
enum class Opening { Free, Swap, Swap2 };

constexpr auto namesOf(Opening)
{
    return std::array{"free", "swap", "swap2"};
}

/// What the seat to act has to do.
enum class Task {
    LayOut, ///< Place stones, Black and White by turns, before either is its own.
    Choose, ///< Take a colour, which ends the opening.
    Play,
    None, ///< The game is over.
};

struct OpeningStep
{
    Seat seat = Seat::First;
    Task task = Task::Choose;
    int stones = 0; ///< To lay out.
    bool mayDefer = false; ///< The seat may go on to the next step instead of choosing.
};

std::span<const OpeningStep> stepsOf(Opening opening);

} // namespace lian::gomoku

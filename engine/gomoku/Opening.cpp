#include "gomoku/Opening.h"

namespace lian::gomoku {

std::span<const OpeningStep> stepsOf(Opening opening)
{
    using enum Seat;
    using enum Task;
    static constexpr std::array<OpeningStep, 2> swap{{
        {.seat = First, .task = LayOut, .stones = 1},
        {.seat = Second, .task = Choose},
    }};
    static constexpr std::array<OpeningStep, 4> swap2{{
        {.seat = First, .task = LayOut, .stones = 3},
        {.seat = Second, .task = Choose, .mayDefer = true},
        {.seat = Second, .task = LayOut, .stones = 2},
        {.seat = First, .task = Choose},
    }};
    static constexpr std::array<std::span<const OpeningStep>, namesOf(Opening{}).size()> tables{
        {{}, swap, swap2}};
    return tables[static_cast<std::size_t>(opening)];
}

} // namespace lian::gomoku

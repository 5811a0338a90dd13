#pragma once

#include "link/Setup.h"

#include <chrono>

namespace lian::link {

/// A run of ever harder boards on a few lives, as it stands at the start of one of them.
struct Marathon
{
    static constexpr std::array shifts{Shift::None,
                                       Shift::Down,
                                       Shift::Left,
                                       Shift::SplitVertical,
                                       Shift::SplitHorizontal,
                                       Shift::GatherVertical,
                                       Shift::GatherHorizontal,
                                       Shift::ShearHorizontal,
                                       Shift::ShearVertical,
                                       Shift::Outward,
                                       Shift::Inward};
    static constexpr int boardsPerLap = shifts.size();

    Preset difficulty = Preset::Easy;
    int cleared = 0; ///< Boards.
    int score = 0;
    std::chrono::milliseconds time{};
    int lives = 0;
    int hints = 0;
    bool isAssisted = false; ///< Some of it was played without a clock.

    static Marathon begin(Preset difficulty);

    /// From 1.
    int lap() const { return cleared / boardsPerLap + 1; }
    /// Its shuffles are the lives.
    Layout layout() const;
    /// Once this board is cleared with those items left, it earns a life and a hint.
    Marathon next(Items left, int boardScore, std::chrono::milliseconds boardTime) const;

    friend bool operator==(const Marathon &, const Marathon &) = default;
};

} // namespace lian::link

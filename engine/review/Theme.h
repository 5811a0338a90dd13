#pragma once

#include <array>

namespace lian::review {

/// An idea that a lesson teaches, a puzzle needs or a lost game lacked.
enum class Theme {
    OpenFour,
    FourThree,
    DoubleThree,
    DoubleFour,
    WinByFours,
    WinByThreats,
    QuietThreat,
    FoulTrap,
    BlockThree,
    StopDoubleThreat,
    StopFours,
    DefendWithFour,
    Renju,
    // No puzzle of the course has these.
    BlockFour,
    Initiative,
    SaveFours,
    Shape,
    Fouls,
    Five,
    OpenThree,
};

constexpr auto namesOf(Theme)
{
    return std::array{"open-four",    "four-three",
                      "double-three", "double-four",
                      "vcf",          "vct",
                      "quiet-threat", "foul-trap",
                      "block-three",  "stop-double-threat",
                      "stop-vcf",     "defend-with-four",
                      "renju",        "block-four",
                      "initiative",   "save-fours",
                      "shape",        "fouls",
                      "five",         "open-three"};
}

constexpr bool hasPuzzles(Theme theme)
{
    return theme <= Theme::Renju;
}

} // namespace lian::review

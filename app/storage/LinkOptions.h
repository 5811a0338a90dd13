#pragma once

#include "link/Setup.h"

namespace lian {

enum class Difficulty { Easy, Normal, Hard, Custom };

constexpr auto namesOf(Difficulty)
{
    return std::array{"easy", "normal", "hard", "custom"};
}

enum class Pace { Timed, Relaxed };

constexpr auto namesOf(Pace)
{
    return std::array{"timed", "relaxed"};
}

enum class Company { Alone, TwoByTurns };

constexpr auto namesOf(Company)
{
    return std::array{"alone", "two-by-turns"};
}

/// What the player chooses for a classic game of Link.
struct LinkOptions
{
    static constexpr int minSide = 2;
    static constexpr int minSeconds = 10;

    Difficulty difficulty = Difficulty::Easy;
    Pace pace = Pace::Timed;
    link::Shift shift = link::Shift::None;
    link::Edge edge = link::Edge::Open;
    link::Setup custom = link::setupOf(link::Preset::Normal);
    Company company = Company::Alone;

    link::Setup setup() const;
    /// With no clock, and the three difficulties on small boards.
    link::Setup gentleSetup() const;

    friend bool operator==(const LinkOptions &, const LinkOptions &) = default;
};

/// The difficulty that gives this setup, gently or not, under some pace, shift and edge.
Difficulty difficultyOf(const link::Setup &setup);

/// Whether the tiles pair up and there is room for every kind.
bool isPlayable(const link::Setup &setup);

} // namespace lian

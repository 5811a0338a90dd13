#pragma once

#include "link/Setup.h"
#include "match/Rivals.h"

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

enum class LinkStyle { Classic, Marathon, Battle };

constexpr auto namesOf(LinkStyle)
{
    return std::array{"classic", "marathon", "battle"};
}

struct BattleOptions
{
    int rivals = 3;
    RivalStrength strength = RivalStrength::Casual;
    bool hasTeams = false; ///< If the seats divide into two of more than one.
    bool hasItems = true;
    int map = 0; ///< From 1, or 0 for any.

    bool allowsTeams() const { return rivals > 1 && rivals % 2 != 0; }
    /// There are no attacks in gentle mode, or against the weakest rivals.
    BattleTerms terms(bool isGentle) const;

    friend bool operator==(const BattleOptions &, const BattleOptions &) = default;
};

/// What the player chooses for a game of Link. All but the last three are for a classic one.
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
    LinkStyle style = LinkStyle::Classic;
    link::Preset marathon = link::Preset::Easy;
    BattleOptions battle;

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

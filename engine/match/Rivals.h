#pragma once

#include "link/Seeker.h"
#include "match/BattleMatch.h"

#include <map>

namespace lian {

enum class RivalStrength { Beginner, Casual, Keen, Strong, Champion };

constexpr auto namesOf(RivalStrength)
{
    return std::array{"beginner", "casual", "keen", "strong", "champion"};
}

/// As a Seeker's.
constexpr double paceOf(RivalStrength strength)
{
    return std::array{3.0, 1.6, 1.0, 0.55, 0.27}[static_cast<std::size_t>(strength)];
}

struct SeatAction
{
    Seat seat = Seat::First;
    BattleAction action;
    BattleMatch::Time at{};
};

/// The computer's players in a battle. They act through the same actions as people.
class Rivals
{
public:
    void seat(Seat seat, double pace, std::uint64_t seed);

    /// Runs the match on to `now`, with their actions, which it adds to `log`.
    Effects playUntil(BattleMatch &match, BattleMatch::Time now, std::vector<SeatAction> &log);

private:
    struct Player
    {
        double pace = 1;
        link::Seeker seeker;
        Random random;
        std::optional<SeatAction> intent;
    };

    Player *firstToAct(const BattleMatch &match);
    SeatAction decide(const BattleMatch &match, Seat seat, Player &player) const;
    std::optional<UsePower> powerToUse(const BattleMatch &match, Seat seat, Player &player) const;

    std::map<Seat, Player> m_players;
    std::optional<BattleMatch::Time> m_now; ///< Empty until they first look at the match.
};

} // namespace lian

#pragma once

#include "core/Seat.h"

namespace lian {

/// An item of the battle. The first four help their holder, and the rest go to a rival.
enum class Power { Hint, Shuffle, Bomb, Shield, Mirror, Obstacles, Blindfold, Freeze };

constexpr auto namesOf(Power)
{
    return std::array{"hint",   "shuffle",   "bomb",      "shield",
                      "mirror", "obstacles", "blindfold", "freeze"};
}

constexpr bool isAttack(Power power)
{
    return power >= Power::Mirror;
}

/// Something that has happened to a seat in a battle.
struct BattleNews
{
    enum class Kind {
        Earned,
        Shielded,
        Threatened, ///< The attack is on its way.
        Hit,
        Blocked, ///< By the shield, which is spent.
        Recovered,
        Out,
    };

    Kind kind = Kind::Earned;
    Power power = Power::Hint;
    Seat sender = Seat::First; ///< Of an attack.

    friend bool operator==(BattleNews, BattleNews) = default;
};

} // namespace lian

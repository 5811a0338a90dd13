#pragma once

#include "gomoku/Action.h"
#include "gomoku/Rules.h"

#include <QString>

#include <array>
#include <chrono>

namespace lian {

/// One value for each seat of a Gomoku game.
template <typename Value>
struct PerSeat
{
    Value first{};
    Value second{};

    Value &operator[](gomoku::Seat seat) { return seat == gomoku::Seat::First ? first : second; }
    const Value &operator[](gomoku::Seat seat) const
    {
        return seat == gomoku::Seat::First ? first : second;
    }
    friend bool operator==(const PerSeat &, const PerSeat &) = default;
};

enum class PlayerKind { Person, Computer, Program, Remote };

constexpr auto namesOf(PlayerKind)
{
    return std::array{"person", "computer", "program", "remote"};
}

/// Who sits in a seat.
struct PlayerSpec
{
    static constexpr int minLevel = 1;
    static constexpr int maxLevel = 8;

    PlayerKind kind = PlayerKind::Person;
    int level = 2; ///< Of the computer.
    QString program; ///< The path of a Gomocup engine.
    QString name; ///< That a person goes by over the network.

    bool isPerson() const { return kind == PlayerKind::Person; }
    friend bool operator==(const PlayerSpec &, const PlayerSpec &) = default;
};

enum class TakeBackLimit { Any, Three, None };

constexpr auto namesOf(TakeBackLimit)
{
    return std::array{"any", "three", "none"};
}

/// Empty if there is no limit.
inline std::optional<int> takeBacksLeft(TakeBackLimit limit, int used)
{
    if (limit == TakeBackLimit::Any)
        return std::nullopt;
    return std::max((limit == TakeBackLimit::Three ? 3 : 0) - used, 0);
}

struct GomokuOptions
{
    static constexpr std::chrono::minutes maxClock{180};
    static constexpr std::chrono::seconds maxIncrement{60};
    static constexpr std::chrono::seconds maxProgramMoveTime{120};

    gomoku::Rules rules;
    PerSeat<PlayerSpec> players{{PlayerKind::Person}, {PlayerKind::Computer}};
    std::chrono::minutes clock{0}; ///< For each seat; zero for a game without clocks.
    std::chrono::seconds increment{5};
    std::chrono::seconds programMoveTime{2};
    TakeBackLimit takeBacks = TakeBackLimit::Any;

    bool hasClocks() const { return clock.count() > 0; }

    /// The seat of the only person at the screen, who can then be called "you".
    std::optional<gomoku::Seat> solePerson() const
    {
        if (players.first.isPerson() == players.second.isPerson())
            return std::nullopt;
        return players.first.isPerson() ? gomoku::Seat::First : gomoku::Seat::Second;
    }

    /// The computer's seat, in a game between it and a person.
    std::optional<gomoku::Seat> computerOpponent() const
    {
        const auto person = solePerson();
        if (!person || players[opposite(*person)].kind != PlayerKind::Computer)
            return std::nullopt;
        return opposite(*person);
    }

    friend bool operator==(const GomokuOptions &, const GomokuOptions &) = default;
};

} // namespace lian

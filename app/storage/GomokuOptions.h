#pragma once

#include "match/GomokuMatch.h"
#include "storage/PlayerSpec.h"

namespace lian {

struct GomokuOptions
{
    static constexpr std::chrono::seconds maxProgramMoveTime{120};

    gomoku::Rules rules;
    PerSeat<PlayerSpec> players{{PlayerKind::Person}, {PlayerKind::Computer}};
    std::chrono::minutes clock{0}; ///< For each seat; zero for a game without clocks.
    std::chrono::seconds increment{5};
    std::chrono::seconds programMoveTime{2};
    TakeBackLimit takeBacks = TakeBackLimit::Any;
    bool isStrict = false;

    /// Forbidden points are not marked, and to play one loses.
    bool punishesFouls() const { return isStrict && rules.rule == gomoku::Rule::Renju; }
    bool hasClocks() const { return clock.count() > 0; }
    bool allowsHandicap() const
    {
        return players.first.isPerson() && players.second.isPerson()
               && stepsOf(rules.opening).empty();
    }

    /// The computer's seat, in a game between it and a person.
    std::optional<Seat> computerOpponent() const
    {
        const auto person = solePerson(players);
        if (!person || players[opposite(*person)].kind != PlayerKind::Computer)
            return std::nullopt;
        return opposite(*person);
    }

    friend bool operator==(const GomokuOptions &, const GomokuOptions &) = default;
};

/// In which games against the computer there is a coach.
enum class Coaching { LowLevels, Always, Never };

constexpr auto namesOf(Coaching)
{
    return std::array{"low-levels", "always", "never"};
}

inline bool isCoached(const GomokuOptions &options, Coaching coaching)
{
    constexpr int highestLowLevel = 2;
    const std::optional<Seat> computer = options.computerOpponent();
    if (!computer || coaching == Coaching::Never)
        return false;
    return coaching == Coaching::Always || options.players[*computer].level <= highestLowLevel;
}

} // namespace lian

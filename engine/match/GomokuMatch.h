#pragma once

#include "gomoku/GameState.h"
#include "match/Effect.h"

#include <chrono>

namespace lian {

enum class TakeBackLimit { Any, Three, None };

constexpr auto namesOf(TakeBackLimit)
{
    return std::array{"any", "three", "none"};
}

/// Empty if there is no limit.
std::optional<int> takeBacksLeft(TakeBackLimit limit, int used);

struct GomokuTerms
{
    static constexpr std::chrono::minutes maxClock{180};
    static constexpr std::chrono::seconds maxIncrement{60};

    std::chrono::minutes clock{0}; ///< For each seat; zero for a game without clocks.
    std::chrono::seconds increment{0};
    TakeBackLimit takeBacks = TakeBackLimit::Any;
};

/// Whether the action that led to this state does. A row of offers earns one, at its end.
inline bool earnsIncrement(const gomoku::GameState &after)
{
    return !after.isOver() && (after.task() != gomoku::Task::Offer || after.offers().empty());
}

/// Two seats and their clocks around Gomoku's rules, as a value. Every time is a reading of the
/// caller's clock, which starts at zero and stands still while nobody can move.
class GomokuMatch
{
public:
    using Time = std::chrono::milliseconds;

    struct Step
    {
        gomoku::GameState state;
        gomoku::Action action; ///< What led here.
        Time at{}; ///< When the clock of the seat to act began to run.
        PerSeat<Time> clocks; ///< As they stood then.
    };

    explicit GomokuMatch(const gomoku::GameState &position = {}, GomokuTerms terms = {});

    /// From the given position to the present.
    const std::vector<Step> &steps() const { return m_steps; }
    const gomoku::GameState &state() const { return m_steps.back().state; }
    bool mayPlay(Seat seat) const { return !state().isOver() && seat == state().seatToAct(); }

    /// Empty without clocks.
    std::optional<Time> timeLeft(Seat seat, Time now) const;
    /// If so, the caller must end the game with LoseOnTime.
    bool isOverdue(Seat seat, Time now) const
    {
        return mayPlay(seat) && timeLeft(seat, now) == Time();
    }

    /// The last step before this one at which the seat was to act.
    std::optional<int> lastDecision(Seat seat) const;
    std::optional<int> takeBacksLeft(Seat seat) const;
    bool canTakeBack(Seat seat) const { return takeBacksLeft(seat) != 0 && lastDecision(seat); }

    /// The action is that of the seat to act, unless it names another.
    Result<Effects, gomoku::Refusal> apply(const gomoku::Action &action, Time at);
    /// An agreed return to the seat's last decision, which gives no time back.
    /// Precondition: canTakeBack(seat).
    void takeBack(Seat seat, Time at);
    /// As if the last action had never been. The caller's clock goes back to steps().back().at.
    /// Precondition: there has been an action.
    void undo() { m_steps.pop_back(); }

private:
    PerSeat<Time> clocksAt(Time now) const;

    GomokuTerms m_terms;
    std::vector<Step> m_steps;
    PerSeat<int> m_takeBacksUsed;
};

} // namespace lian

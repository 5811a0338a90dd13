#pragma once

#include "gomoku/GameState.h"
#include "net/Event.h"

namespace lian::net {

/// The position and the clocks of a Gomoku game between two sides.
class GomokuTable
{
public:
    struct Step
    {
        gomoku::GameState state;
        gomoku::Action action; ///< What led here.
    };

    explicit GomokuTable(const Round &round);

    /// From the empty board to the present. A take-back shortens it.
    const std::vector<Step> &steps() const { return m_steps; }
    const gomoku::GameState &state() const { return m_steps.back().state; }
    gomoku::Seat seatOf(Side side) const;
    Side sideOf(gomoku::Seat seat) const;
    Side sideToAct() const { return sideOf(state().seatToAct()); }

    /// Empty without clocks.
    std::optional<std::chrono::milliseconds> timeLeft(Side side,
                                                      std::chrono::milliseconds now) const;
    std::optional<int> takeBacksLeft(Side side) const;
    bool canTakeBack(Side side) const { return takeBacksLeft(side) != 0 && lastDecision(side); }

    /// False, and nothing changed, if the rules refuse it. Whose turn it is is the caller's
    /// concern.
    bool apply(const gomoku::Action &action, std::chrono::milliseconds at);
    /// Precondition: canTakeBack(side).
    void takeBack(Side side, std::chrono::milliseconds at);

private:
    std::optional<std::size_t> lastDecision(Side side) const;
    void chargeClock(std::chrono::milliseconds at);

    Round m_round;
    std::vector<Step> m_steps;
    PerSide<std::chrono::milliseconds> m_clocks;
    std::chrono::milliseconds m_turnStart{};
    PerSide<int> m_takeBacksUsed;
};

} // namespace lian::net

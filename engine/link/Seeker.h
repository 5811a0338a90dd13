#pragma once

#include "link/GameState.h"

#include <chrono>

namespace lian::link {

/// Finds pairs as a person does: the near and plain ones first, in streaks and with lapses, and
/// with no look ahead. It plays the battle's rivals, and measures the journey's levels.
class Seeker
{
public:
    /// Paces: how many times as long as a casual grown-up a player takes.
    static constexpr double childsPace = 2;
    static constexpr double expertsPace = 0.4;

    struct Find
    {
        Move move;
        std::chrono::milliseconds after{}; ///< Looking and clicking.
    };

    Seeker(double pace, std::uint64_t seed);

    /// Precondition: some pair can be linked.
    Find next(const LinkBoard &board, Goal goal = {});

private:
    double easeOf(const LinkBoard &board, Move move) const;
    double fraction();

    double m_pace;
    Random m_random;
    std::optional<Point> m_gaze;
    bool m_isOnARoll = false;
};

/// How a game went for a Seeker that shuffles at a dead end, and uses no other item.
struct Outing
{
    bool isWon = false;
    std::chrono::milliseconds time{};
    int deadEnds = 0;
};

/// Precondition: the layout can be dealt.
Outing playThrough(const Layout &layout, double pace, std::uint64_t seed);

} // namespace lian::link

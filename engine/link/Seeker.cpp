#include "link/Seeker.h"

#include <cmath>

namespace lian::link {
namespace {

int stepsBetween(Point a, Point b)
{
    return std::abs(a.x - b.x) + std::abs(a.y - b.y);
}

} // namespace

Seeker::Seeker(double pace, std::uint64_t seed)
    : m_pace(pace)
    , m_random(seed)
{
}

/// Above 0, and at most 1.
double Seeker::fraction()
{
    constexpr int steps = 10'000;
    return (m_random.below(steps) + 1.0) / steps;
}

/// How readily the pair catches the eye: about 1 for two tiles side by side.
double Seeker::easeOf(const LinkBoard &board, Move move) const
{
    constexpr std::array byTurns{1.0, 0.55, 0.35};
    double ease = byTurns[findPath(board, move)->size() - 2]
                  / (0.85 + 0.15 * stepsBetween(move.first, move.second));
    for (const Point tile : {move.first, move.second})
        ease *= board[tile].trait() == Trait::FaceDown ? 0.12 : 1;
    if (m_gaze)
        ease *= 0.6
                + 2.0
                      / (1
                         + std::min(stepsBetween(*m_gaze, move.first),
                                    stepsBetween(*m_gaze, move.second)));
    return ease;
}

Seeker::Find Seeker::next(const LinkBoard &board, Goal goal)
{
    constexpr double clickSeconds = 1.0;
    constexpr double lookSeconds = 5;
    constexpr double goalsPull = 3;

    // Each pair is noticed at its own rate, and the first to be noticed is taken.
    Move chosen;
    double soonest = std::numeric_limits<double>::max();
    double allEase = 0;
    for (const Move move : linkablePairs(board)) {
        const double ease = easeOf(board, move);
        allEase += ease;
        const double pull = goal.wants(board[move.first]) ? goalsPull : 1;
        if (const double wait = -std::log(fraction()) / ease / pull; wait < soonest) {
            soonest = wait;
            chosen = move;
        }
    }

    m_isOnARoll = m_random.chance(m_isOnARoll ? 70 : 20);
    const double clutter = std::sqrt(board.tileCount() / 80.0);
    double look = lookSeconds * clutter / std::pow(0.15 + allEase, 0.6)
                  * -std::log(fraction() * fraction()) / 2;
    if (m_isOnARoll)
        look *= 0.35;
    else if (m_random.chance(8))
        look += 2 + 3 * fraction();
    m_gaze = chosen.second;
    return {chosen, std::chrono::milliseconds(std::lround(1000 * m_pace * (clickSeconds + look)))};
}

Outing playThrough(const Layout &layout, double pace, std::uint64_t seed)
{
    constexpr std::chrono::seconds toShuffle{3};
    Seeker seeker(pace, seed);
    GameState state = *startGame(layout, seed);
    Outing outing;
    while (!state.isOver()) {
        if (state.isDeadEnd()) {
            ++outing.deadEnds;
            outing.time += toShuffle;
            const std::optional<Deal> deal = state.nextShuffle();
            if (!deal || state.items().shuffles == 0)
                return outing;
            state = *state.afterShuffle(*deal);
            continue;
        }
        const Seeker::Find find = seeker.next(state.board(), layout.goal);
        outing.time += find.after;
        if (layout.seconds > 0
            && outing.time.count() > std::int64_t{layout.seconds} * 1000 + state.timeGainedMs())
            return outing;
        state = state.afterPair(find.move, outing.time.count())->state;
    }
    outing.isWon = state.isWon();
    return outing;
}

} // namespace lian::link

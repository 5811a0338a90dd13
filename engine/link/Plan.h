#pragma once

#include "link/LinkBoard.h"

#include <span>
#include <vector>

namespace lian::link {

/// A solution restated as which tile goes with which, and in what order. Unlike the moves, that
/// still means something after the player has strayed from it, so it guides the next search.
/// It proves nothing by itself: the solver checks it.
class Plan
{
public:
    Plan() = default;
    /// Precondition: the solution clears the board.
    Plan(const LinkBoard &board, const Solution &solution);

    /// Each pair names the cells that its tiles are on now.
    std::span<const Move> pairs() const { return m_pairs; }

    /// Follows the removal from `before` of an even number of tiles of each kind. Those that lose
    /// their partners are paired with each other.
    void follow(const LinkBoard &before, std::span<const Point> removed,
                std::span<const Slide> slides);

    /// Puts that pair before the others.
    void beginWith(Move pair) { m_pairs.insert(m_pairs.begin(), pair); }
    /// Left to right, on a board of that width.
    void mirror(int width);

private:
    std::vector<Move> m_pairs;
};

} // namespace lian::link

#pragma once

#include "search/Budget.h"
#include "search/Position.h"

#include <vector>

namespace lian::search {

/// Looks for wins by continuous fours from whatever the position is when it is asked, and remembers
/// where it has looked in vain.
///
/// A four that does not build on the last one is a jump. Most wins need few, and most of the tree
/// consists of them.
class FourSolver
{
public:
    enum class Outcome {
        Win,
        NoWin, ///< Proved, as nothing was left out.
        NoWinSeen,
    };

    static constexpr int anyJumps = 255;

    /// Its memory starts small, as most searches are tiny, and stays within `bytes`.
    FourSolver(Position &position, Budget &budget, std::size_t bytes);

    /// For the mover. Leaves the position as it was.
    Outcome search(int jumps, int plies = cellCount);
    /// Both colours' stones of the last win, up to the five.
    std::vector<Cell> line() const { return {m_line.rbegin(), m_line.rend()}; }
    /// Until this is called, what a search did not see the next will not look for.
    void beginPass() { ++m_pass; }

private:
    struct Failure
    {
        std::uint64_t key = 0;
        std::uint16_t pass = 0; ///< 0 if nothing was left out, which holds for every pass.
        std::uint8_t jumps = 0;
    };

    const Failure *failureAt(std::uint64_t key) const;
    void remember(const Failure &failure);

    Outcome attack(Cell previous, int jumps, int plies);
    Outcome tryFours(Cell previous, int jumps, int plies);
    void listFours(Cell previous, bool wantsJumps);
    bool transposesToFailure(Cell four) const;
    Outcome defend(Cell four, int jumps, int plies);
    void play(Cell cell);

    Position &m_position;
    Budget &m_budget;
    std::size_t m_mostFailures;
    std::vector<Failure> m_failures = std::vector<Failure>(256); ///< A power of two.
    std::size_t m_failuresEver = 0;
    std::vector<Cell> m_fours; ///< A stack of those still to be tried, at every ply.
    std::vector<Cell> m_line; ///< The last stone first.
    std::uint16_t m_pass = 1;
    NodeCounter m_nodes{m_budget};
};

} // namespace lian::search

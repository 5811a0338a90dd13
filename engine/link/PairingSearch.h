#pragma once

#include "core/Random.h"
#include "link/Budget.h"

#include <optional>
#include <vector>

namespace lian::link {

/// The search for boards without a shift. There a removal only ever opens paths, ice and locks, so
/// the order of moves does not matter, only which tile goes with which. The search therefore takes
/// a linkable pair and either plays it now or bans it for good.
class PairingSearch
{
public:
    PairingSearch(Position &position, Budget &budget);

    /// Searches on from the position, for a time in proportion to `effort`. Leaves the position
    /// clear if it is solvable, and otherwise as it was.
    Solvability run(int effort);

private:
    Solvability search();
    Solvability branch();
    void playSafeMoves();
    bool playForcedMove(int kind);
    bool clearKind(int kind);
    bool survivesRelaxation();
    void listAllowedPairs();
    std::optional<TilePair> choosePair();

    bool isAllowed(TilePair pair) const;
    std::size_t indexOf(TilePair pair) const;

    Position &m_position;
    Budget &m_budget;
    Random m_random{0};
    std::vector<bool> m_banned;
    std::vector<TilePair> m_bans;
    std::vector<std::int64_t> m_blame; ///< For each kind, how often a choice of it has failed.
    int m_failuresLeft = 0;
    std::vector<TilePair> m_pending; ///< Scratch space.
    std::vector<char> m_gone; ///< Scratch space.
};

} // namespace lian::link

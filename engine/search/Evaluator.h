#pragma once

#include "search/Position.h"
#include "search/Score.h"
#include "search/network/Network.h"

#include <memory>
#include <span>

namespace lian::search {

/// A move, and how promising it looks: scorePerLogit more makes it e times as likely to be best.
struct RankedMove
{
    Cell cell;
    int priority;
};

/// All the judgement in the engine: one thread's running state of the network. It is told of
/// every move, but does the work only when it is asked about a position, which many never are.
class Evaluator
{
public:
    /// The network must be one for the board's rule, and outlive the evaluator.
    Evaluator(const network::Network &network, const gomoku::Board &board);

    /// Precondition: the cell is free.
    void play(Cell cell, Stone colour)
    {
        ++m_now;
        m_now->move = cell;
        m_now->colour = colour;
        m_now->hasHidden = false;
    }
    /// Precondition: a stone has been played.
    void undo()
    {
        if (m_applied == m_now)
            revert();
        --m_now;
    }

    // Precondition of these two: the position has had the same moves.

    /// An estimate for the colour to move. It means little if either colour can make five.
    Score score(const Position &position);
    /// Sets each move's priority.
    void rank(const Position &position, std::span<RankedMove> moves);

private:
    using Hidden = std::array<std::int16_t, network::hiddenWidth>;

    // No member has a default, because only the few plies that are reached should cost anything.
    struct Ply
    {
        network::Pooled pooled;
        Hidden hidden;
        Cell move;
        int slotsEnd;
        Stone colour;
        bool hasHidden;
    };

    void apply();
    void revert();
    const Hidden &hidden(const Position &position);

    const network::Network &m_network;
    const network::SightTable &m_sights = network::SightTable::instance();
    /// Of the cells that are free, and of the others as they were when last free.
    std::array<network::SightKey, cellCount * directionCount> m_keys{};

    // A move leaves the old features in place and puts new ones on a stack, each beside the change
    // that made it. Taking the move back is then only a matter of pointing at the old ones again.
    std::unique_ptr<network::Features[]> m_features;
    std::unique_ptr<network::Change[]> m_changes;
    std::array<network::Slot, cellCount> m_slots{};

    std::unique_ptr<Ply[]> m_plies;
    Ply *m_now;
    Ply *m_applied; ///< The keys and features are those of this ply.
};

} // namespace lian::search

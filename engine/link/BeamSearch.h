#pragma once

#include "core/Random.h"
#include "link/Budget.h"
#include "link/KeySet.h"

#include <optional>
#include <vector>

namespace lian::link {

/// The search for boards with a shift, where any move can spoil any other. It advances a move at
/// a time and keeps only the most promising positions. If it never had to drop one, it has seen
/// them all, and failure is a proof.
class BeamSearch
{
public:
    BeamSearch(Position &position, Budget &budget);

    /// Searches on from the position, keeping `width` positions. Leaves the position clear if it
    /// is solvable, and otherwise as it was.
    Solvability run(int width);

private:
    /// A position, stored as the move that leads to it from a node of the layer before.
    struct Node
    {
        int parent = 0;
        TilePair move;
        int promise = 0;
    };
    using Layer = std::vector<Node>;

    Solvability search(int width);
    bool expand(int node, int width, Layer &next);
    void keepBest(Layer &layer, int width);
    void goTo(int layer, int node);
    std::optional<int> promise();
    void blameStuckTiles();

    Position &m_position;
    Budget &m_budget;
    Random m_random{0};
    std::vector<int> m_blame; ///< For each tile; kept from run to run.
    int m_rootDepth = 0;
    bool m_sawAll = true;
    std::vector<Layer> m_layers;
    std::vector<int> m_path; ///< The node in each layer that leads to the current position.
    // Of the layer being made. Most positions are met again, which their keys tell without a move.
    KeySet m_keys;
    KeySet m_hashes;
    std::vector<TilePair> m_links; ///< Scratch space.
};

} // namespace lian::link

#pragma once

#include "gomoku/Record.h"
#include "gomoku/Symmetry.h"

namespace lian::gomoku {

/// Finds the nodes of a record that have one position, by any order of moves and in any
/// orientation. It takes eight bytes a node.
class PositionIndex
{
public:
    struct Twin
    {
        NodeId node = NodeId::Root;
        Symmetry toHere; ///< Takes its points to those of the position that was asked about.
    };

    PositionIndex() = default;
    explicit PositionIndex(const Record &record);

    /// Up to `most` other nodes with the position of that one. Each is checked on the board, so the
    /// record may have been edited since: that can hide a twin, but never invents one.
    std::vector<Twin> twinsOf(const Record &record, NodeId node, std::size_t most) const;

private:
    std::vector<std::pair<std::uint32_t, NodeId>> m_entries; ///< Sorted by key.
};

} // namespace lian::gomoku

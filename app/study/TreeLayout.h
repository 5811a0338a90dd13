#pragma once

#include "gomoku/Record.h"

namespace lian {

/// Where a node is drawn. Its row is its move's number, and the root is at 0, 0.
struct TreeSpot
{
    gomoku::NodeId node = gomoku::NodeId::Root;
    Point place;
    int parentColumn = 0;
    bool isOnLine = false;
    bool hidesMore = false; ///< It has children that are not drawn.
};

/// All of a small tree. Of a large one, the line to `lineEnd` and the start of each branch off it,
/// so the work does not grow with the tree.
std::vector<TreeSpot> layOutTree(const gomoku::GameTree &tree, gomoku::NodeId lineEnd);

} // namespace lian

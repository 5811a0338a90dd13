#pragma once

#include "gomoku/Action.h"

#include <cstdint>
#include <optional>
#include <vector>

namespace lian::gomoku {

/// Nodes are numbered in the order that they were added, so a parent precedes its children.
enum class NodeId : std::int32_t { Root };

/// A game with its variations. Every node but the root stands for the action that leads to it.
/// The tree does not check that actions are legal.
class GameTree
{
public:
    int size() const { return static_cast<int>(m_nodes.size()); }

    /// The child of `parent` for that action, added as the last variation if it is new.
    NodeId follow(NodeId parent, const Action &action);

    /// Precondition: the node is not the root.
    NodeId parent(NodeId node) const { return at(node).parent; }
    const Action &action(NodeId node) const { return at(node).action; }

    friend bool operator==(const GameTree &, const GameTree &) = default;

private:
    // Linked by number, not by a list in each node, so that a large tree is one allocation.
    // The root is nobody's child or sibling, so it serves as "none".
    struct Node
    {
        Action action;
        NodeId parent = NodeId::Root;
        NodeId firstChild = NodeId::Root;
        NodeId nextSibling = NodeId::Root;

        friend bool operator==(const Node &, const Node &) = default;
    };

    const Node &at(NodeId node) const { return m_nodes[static_cast<std::size_t>(node)]; }
    Node &at(NodeId node) { return m_nodes[static_cast<std::size_t>(node)]; }

    std::vector<Node> m_nodes{Node{}};
};

} // namespace lian::gomoku

#pragma once

#include "gomoku/Action.h"

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace lian::gomoku {

/// Nodes are numbered in the order that they were added, so a parent precedes its children.
enum class NodeId : std::int32_t { Root };

/// A game with its variations. Every node but the root stands for the action that leads to it, and
/// a node's first child is its main line. The tree does not check that actions are legal.
///
/// A removed node keeps its number and all below it, so that setChildren() can put it back.
class GameTree
{
public:
    /// Removed nodes count too.
    int size() const { return static_cast<int>(m_nodes.size()); }

    /// About what a copy of it costs.
    std::size_t byteSize() const { return m_nodes.size() * sizeof(Node) + m_texts.size(); }

    /// The child of `parent` for that action, added as the last variation if it is new.
    NodeId follow(NodeId parent, const Action &action);
    std::optional<NodeId> find(NodeId parent, const Action &action) const;

    /// Precondition: the node is not the root.
    NodeId parent(NodeId node) const { return at(node).parent; }
    const Action &action(NodeId node) const { return at(node).action; }

    /// Precondition: siblings end up with different actions.
    void setAction(NodeId node, const Action &action) { at(node).action = action; }

    std::optional<NodeId> firstChild(NodeId node) const { return linked(at(node).firstChild); }
    std::optional<NodeId> nextSibling(NodeId node) const { return linked(at(node).nextSibling); }
    std::vector<NodeId> children(NodeId node) const;
    /// The nodes after the root, up to and including `node`.
    std::vector<NodeId> pathTo(NodeId node) const;

    /// Whether no removal has cut it off from the root.
    bool isAttached(NodeId node) const;

    /// Precondition: each of them was added as a child of `node`, and is listed once.
    void setChildren(NodeId node, std::span<const NodeId> children);
    /// Makes the line through `node` the main line.
    void promote(NodeId node);
    /// Precondition: the node is not the root.
    void remove(NodeId node);

    // Texts are UTF-8, and a view lasts until one is set. Never set one from a view into this tree.

    std::string_view comment(NodeId node) const { return textAt(notesOf(node).comment); }
    void setComment(NodeId node, std::string_view text) { setText(node, &Notes::comment, text); }

    /// What else the author wrote there, such as labels, in SGF's syntax: "LB[gi:A]TR[hh]".
    std::string_view properties(NodeId node) const { return textAt(notesOf(node).properties); }
    void setProperties(NodeId node, std::string_view text)
    {
        setText(node, &Notes::properties, text);
    }

    /// Visits the nodes after the root, depth first. Where `enter(node)` is true, the node's
    /// children follow and then `leave(node)`. It takes no memory, however deep the tree is.
    template <typename Enter, typename Leave>
    void walk(Enter enter, Leave leave) const
    {
        NodeId parent = NodeId::Root;
        NodeId node = at(parent).firstChild;
        while (node != NodeId::Root || parent != NodeId::Root) {
            if (node == NodeId::Root) {
                leave(parent);
                node = at(parent).nextSibling;
                parent = at(parent).parent;
            } else if (enter(node)) {
                parent = node;
                node = at(node).firstChild;
            } else {
                node = at(node).nextSibling;
            }
        }
    }

    /// The same lines in the same order with the same texts, however the nodes are numbered.
    bool operator==(const GameTree &other) const;

private:
    struct Span
    {
        std::uint32_t start = 0;
        std::uint32_t length = 0;
    };

    struct Notes
    {
        Span comment;
        Span properties;
    };

    // Nodes are linked by number and texts share one string, so that a tree of any size is three
    // allocations. The root is nobody's child or sibling, so it serves as "none".
    struct Node
    {
        Action action;
        NodeId parent = NodeId::Root;
        NodeId firstChild = NodeId::Root;
        NodeId nextSibling = NodeId::Root;
        std::uint32_t notes = 0; ///< Most nodes have none, and share the first, which is empty.
    };

    std::string_view textAt(Span span) const;
    const Notes &notesOf(NodeId node) const { return m_notes[at(node).notes]; }
    void setText(NodeId node, Span Notes::*which, std::string_view text);

    static std::optional<NodeId> linked(NodeId link)
    {
        return link == NodeId::Root ? std::nullopt : std::optional(link);
    }
    const Node &at(NodeId node) const { return m_nodes[static_cast<std::size_t>(node)]; }
    Node &at(NodeId node) { return m_nodes[static_cast<std::size_t>(node)]; }

    std::vector<Node> m_nodes{Node{}};
    std::vector<Notes> m_notes{Notes{}};
    std::string m_texts;
};

} // namespace lian::gomoku

#pragma once

#include "search/Cell.h"

#include <limits>
#include <optional>
#include <unordered_map>
#include <vector>

namespace lian::search {

/// The positions that a ProofSearch has reached, and the moves between them.
class ProofTree
{
public:
    /// A proof number: how much work it would take to prove the attacker's win. It is 0 once that
    /// is proved, and `never` once it is disproved.
    using Cost = double;
    static constexpr Cost never = std::numeric_limits<Cost>::infinity();

    struct Node;

    struct Edge
    {
        Node *child = nullptr; ///< Null until the move is tried, and if it led nowhere.
        float guess = 1; ///< The cost while there is no child.
        float weight = 1; ///< What the child's cost is multiplied by.
        Cell cell = noCell;

        Cost cost() const { return child ? child->cost * weight : guess; }
    };

    struct Node
    {
        Cost cost = 1;
        /// Of the moves that are not among the edges yet. Empty if there are none.
        std::optional<float> unlisted;
        std::vector<Edge> edges;
        /// The attacker's win by fours: now, or against any defence that is not among the edges.
        std::vector<Cell> fours;
        std::int64_t work = 0; ///< How many positions have been reached through it.
        std::uint8_t widenings = 0;
        bool isKept = false;

        bool isSolved() const { return cost == 0 || cost == never; }
    };

    explicit ProofTree(std::size_t bytes)
        : m_mostBytes(bytes)
    {
    }

    Node *find(std::uint64_t key);
    /// The node stays where it is until prune().
    Node &add(std::uint64_t key, Node node);
    /// To be told when a node's edges or fours have changed.
    void noteGrowth(const Node &node, std::size_t bytesBefore)
    {
        m_bytes += bytesOf(node) - bytesBefore;
    }
    static std::size_t bytesOf(const Node &node);

    bool isFull() const { return m_bytes >= m_mostBytes; }
    /// Forgets what took the least work, but no proof that the root's may need. False if that
    /// leaves too little room.
    bool prune(Node &root);

private:
    void keep(Node &node, std::int64_t leastWork);

    std::unordered_map<std::uint64_t, Node> m_nodes;
    std::size_t m_mostBytes;
    std::size_t m_bytes = 0;
};

} // namespace lian::search

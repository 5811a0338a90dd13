#include "search/ProofTree.h"

#include <algorithm>
#include <utility>

namespace lian::search {

ProofTree::Node *ProofTree::find(std::uint64_t key)
{
    const auto found = m_nodes.find(key);
    return found == m_nodes.end() ? nullptr : &found->second;
}

ProofTree::Node &ProofTree::add(std::uint64_t key, Node node)
{
    m_bytes += bytesOf(node);
    return m_nodes.emplace(key, std::move(node)).first->second;
}

std::size_t ProofTree::bytesOf(const Node &node)
{
    constexpr std::size_t overhead = 80; // The map's links, and the allocator's headers.
    return sizeof(Node) + overhead + node.edges.capacity() * sizeof(Edge)
           + node.fours.capacity() * sizeof(Cell);
}

bool ProofTree::prune(Node &root)
{
    for (std::int64_t leastWork = 8; m_bytes > m_mostBytes / 2; leastWork *= 4) {
        m_bytes = 0;
        keep(root, leastWork);
        for (auto entry = m_nodes.begin(); entry != m_nodes.end();)
            entry = std::exchange(entry->second.isKept, false) ? std::next(entry)
                                                               : m_nodes.erase(entry);
        if (leastWork > root.work)
            break;
    }
    return m_bytes < m_mostBytes / 4 * 3;
}

void ProofTree::keep(Node &node, std::int64_t leastWork)
{
    if (std::exchange(node.isKept, true))
        return;
    m_bytes += bytesOf(node);
    for (Edge &edge : node.edges) {
        if (!edge.child)
            continue;
        if (edge.child->cost == 0 || (!node.isSolved() && edge.child->work >= leastWork)) {
            keep(*edge.child, leastWork);
        } else {
            const Cost cost = edge.cost();
            edge.guess = static_cast<float>(
                cost == never ? never : std::min<Cost>(cost, std::numeric_limits<float>::max()));
            edge.child = nullptr;
        }
    }
}

} // namespace lian::search

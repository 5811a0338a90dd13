#include "study/TreeLayout.h"

using namespace lian::gomoku;

namespace lian {
namespace {

class TreePlanner
{
public:
    TreePlanner(const GameTree &tree, NodeId lineEnd)
        : m_tree(tree)
        , m_line(tree.pathTo(lineEnd))
    {
        m_line.insert(m_line.begin(), NodeId::Root);
        addChain(NodeId::Root, 0, 0, 0);
    }

    std::vector<TreeSpot> spots;

private:
    bool isSmall() const { return m_tree.size() <= 400; }
    bool isOnLine(NodeId node, int row) const
    {
        return row < std::ssize(m_line) && m_line[row] == node;
    }

    /// A node and its first children share a column: the first that is free in all their rows.
    void addChain(NodeId first, int top, int parentColumn, int leftmost)
    {
        constexpr int shownOffLine = 2;
        std::vector chain{first};
        for (int offLine = 0;; chain.push_back(*m_tree.firstChild(chain.back()))) {
            offLine =
                isOnLine(chain.back(), top + static_cast<int>(chain.size()) - 1) ? 0 : offLine + 1;
            if (!m_tree.firstChild(chain.back()) || (offLine == shownOffLine && !isSmall()))
                break;
        }
        const int bottom = top + static_cast<int>(chain.size());
        m_firstFree.resize(std::max<std::size_t>(m_firstFree.size(), bottom));
        const auto rows = std::span(m_firstFree).subspan(top, chain.size());
        const int column = std::max(leftmost, std::ranges::max(rows));
        std::ranges::fill(rows, column + 1);

        // From the bottom up, so that no branch crosses one that starts later.
        for (int row = bottom - 1; row >= top; --row) {
            const NodeId node = chain[row - top];
            const std::optional<NodeId> child = m_tree.firstChild(node);
            const std::optional<NodeId> second = child ? m_tree.nextSibling(*child) : std::nullopt;
            const bool showsBranches = isSmall() || isOnLine(node, row);
            const bool hidesMore = !showsBranches && (row == bottom - 1 ? child : second);
            spots.push_back({node,
                             {column, row},
                             row == top ? parentColumn : column,
                             isOnLine(node, row),
                             hidesMore});
            for (auto branch = second; showsBranches && branch;
                 branch = m_tree.nextSibling(*branch))
                addChain(*branch, row + 1, column, column + 1);
        }
    }

    const GameTree &m_tree;
    std::vector<NodeId> m_line; ///< By row.
    std::vector<int> m_firstFree; ///< By row.
};

} // namespace

std::vector<TreeSpot> layOutTree(const GameTree &tree, NodeId lineEnd)
{
    return TreePlanner(tree, lineEnd).spots;
}

} // namespace lian

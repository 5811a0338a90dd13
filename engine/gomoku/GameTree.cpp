#include "gomoku/GameTree.h"

namespace lian::gomoku {

NodeId GameTree::follow(NodeId parent, const Action &action)
{
    NodeId *link = &at(parent).firstChild;
    for (; *link != NodeId::Root; link = &at(*link).nextSibling) {
        if (at(*link).action == action)
            return *link;
    }
    const NodeId added{size()};
    *link = added;
    m_nodes.push_back({action, parent});
    return added;
}

} // namespace lian::gomoku

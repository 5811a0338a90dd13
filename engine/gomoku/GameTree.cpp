#include "gomoku/GameTree.h"

#include <algorithm>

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

std::optional<NodeId> GameTree::find(NodeId parent, const Action &action) const
{
    std::optional<NodeId> child = firstChild(parent);
    while (child && at(*child).action != action)
        child = nextSibling(*child);
    return child;
}

std::vector<NodeId> GameTree::children(NodeId node) const
{
    std::vector<NodeId> all;
    for (auto child = firstChild(node); child; child = nextSibling(*child))
        all.push_back(*child);
    return all;
}

std::vector<NodeId> GameTree::pathTo(NodeId node) const
{
    std::vector<NodeId> path;
    for (; node != NodeId::Root; node = parent(node))
        path.push_back(node);
    std::ranges::reverse(path);
    return path;
}

bool GameTree::isAttached(NodeId node) const
{
    return static_cast<int>(node) < size()
           && std::ranges::all_of(
               pathTo(node),
               [this](NodeId step) { return find(parent(step), action(step)) == step; });
}

void GameTree::setChildren(NodeId node, std::span<const NodeId> children)
{
    NodeId *link = &at(node).firstChild;
    for (const NodeId child : children) {
        *link = child;
        link = &at(child).nextSibling;
    }
    *link = NodeId::Root;
}

void GameTree::promote(NodeId node)
{
    for (; node != NodeId::Root; node = parent(node)) {
        std::vector<NodeId> siblings = children(parent(node));
        std::erase(siblings, node);
        siblings.insert(siblings.begin(), node);
        setChildren(parent(node), siblings);
    }
}

void GameTree::remove(NodeId node)
{
    std::vector<NodeId> siblings = children(parent(node));
    std::erase(siblings, node);
    setChildren(parent(node), siblings);
}

std::string_view GameTree::textAt(Span span) const
{
    return std::string_view(m_texts).substr(span.start, span.length);
}

void GameTree::setText(NodeId node, Span Notes::*which, std::string_view text)
{
    if (at(node).notes == 0) {
        if (text.empty())
            return;
        at(node).notes = static_cast<std::uint32_t>(m_notes.size());
        m_notes.emplace_back();
    }
    Span &span = m_notes[at(node).notes].*which;
    // A comment that is being typed is the last in the string, and so leaves no old copies behind.
    if (span.length > 0 && span.start + span.length == m_texts.size())
        m_texts.resize(span.start);
    span = {text.empty() ? 0 : static_cast<std::uint32_t>(m_texts.size()),
            static_cast<std::uint32_t>(text.size())};
    m_texts += text;
}

bool GameTree::operator==(const GameTree &other) const
{
    std::vector<std::pair<NodeId, NodeId>> pending{{NodeId::Root, NodeId::Root}};
    while (!pending.empty()) {
        const auto [mine, theirs] = pending.back();
        pending.pop_back();
        if (action(mine) != other.action(theirs) || comment(mine) != other.comment(theirs)
            || properties(mine) != other.properties(theirs))
            return false;
        for (const auto link : {&Node::nextSibling, &Node::firstChild}) {
            const auto myNext = linked(at(mine).*link);
            const auto theirNext = linked(other.at(theirs).*link);
            if (myNext.has_value() != theirNext.has_value())
                return false;
            if (myNext)
                pending.emplace_back(*myNext, *theirNext);
        }
    }
    return true;
}

} // namespace lian::gomoku

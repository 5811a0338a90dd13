#include "link/BeamSearch.h"

#include <tuple>

namespace lian::link {
namespace {

// What makes a position promising: see promise().
constexpr int linkableKindValue = 16;
constexpr int blockedPairCost = 8;
constexpr int blamePerFailure = 10;
constexpr int noise = 4;

/// While no position has been dropped, a layer may be this many times the width. A lost board
/// often has few positions, and this proves it sooner.
constexpr int proofAllowance = 8;

} // namespace

BeamSearch::BeamSearch(Position &position, Budget &budget)
    : m_position(position)
    , m_budget(budget)
    , m_blame(position.field().size())
{
}

Solvability BeamSearch::run(int width)
{
    m_rootDepth = m_position.depth();
    m_sawAll = true;
    m_layers.assign(1, Layer(1));
    m_path.assign(1, 0);
    const Solvability solvability = search(width);
    if (solvability != Solvability::Solvable)
        m_position.undoTo(m_rootDepth);
    return solvability;
}

Solvability BeamSearch::search(int width)
{
    while (!m_layers.back().empty()) {
        Layer next;
        m_keys.clear();
        m_hashes.clear();
        for (int node = 0; node < std::ssize(m_layers.back()); ++node) {
            if (expand(node, width, next))
                return Solvability::Solvable;
            if (m_budget.isSpent())
                return Solvability::Unknown;
        }
        keepBest(next, width);
        m_layers.push_back(std::move(next));
    }
    blameStuckTiles();
    return m_sawAll ? Solvability::Unsolvable : Solvability::Unknown;
}

/// Adds the node's children to `next`. True if one of them is the empty board.
bool BeamSearch::expand(int node, int width, Layer &next)
{
    goTo(static_cast<int>(m_layers.size()) - 1, node);
    m_links.clear();
    for (int kind = 0; kind < m_position.kindCount(); ++kind)
        m_position.forEachLink(kind, [&](TilePair pair) { m_links.push_back(pair); });

    // Where there are hundreds of moves, a sample has a good one.
    if (const int sample = 16 + width / 16; std::ssize(m_links) > sample) {
        m_random.shuffle(m_links);
        m_links.resize(sample);
        m_sawAll = false;
    }
    for (const TilePair move : m_links) {
        if (!m_budget.spendOn(m_position))
            break;
        if (m_position.isOrderFree() && !m_budget.isForDeal()
            && !m_keys.insert(m_position.keyAfter(move)))
            continue;
        m_position.play(move);
        if (m_position.isClear())
            return true;
        if (m_hashes.insert(m_position.hash())) {
            if (const std::optional<int> value = promise())
                next.push_back({node, move, *value});
        }
        m_position.undo();
    }
    return false;
}

/// The survivors are left in the order of the tree, so that each is a short walk from the last.
void BeamSearch::keepBest(Layer &layer, int width)
{
    if (std::ssize(layer) <= (m_sawAll ? proofAllowance * width : width))
        return;
    m_sawAll = false;
    // No two nodes compare equal, so every standard library keeps the same ones.
    const auto place = [](const Node &n) {
        return std::tuple(n.parent, n.move.first, n.move.second);
    };
    std::ranges::nth_element(layer, layer.begin() + width, {},
                             [&](const Node &n) { return std::pair(-n.promise, place(n)); });
    layer.resize(width);
    layer.shrink_to_fit();
    std::ranges::sort(layer, {}, place);
}

void BeamSearch::goTo(int layer, int node)
{
    if (layer < std::ssize(m_path) && m_path[layer] == node) {
        m_position.undoTo(m_rootDepth + layer);
        m_path.resize(layer + 1);
        return;
    }
    goTo(layer - 1, m_layers[layer][node].parent);
    m_position.play(m_layers[layer][node].move);
    m_path.push_back(node);
}

/// Favours positions in which many kinds have a move, and few are down to one pair that cannot
/// be linked, above all of tiles that earlier runs were left with. Empty at a dead end.
std::optional<int> BeamSearch::promise()
{
    int linkableKinds = 0;
    int cost = 0;
    for (int kind = 0; kind < m_position.kindCount(); ++kind) {
        const std::span<const Tile> tiles = m_position.tilesOf(kind);
        if (m_position.findLink(kind))
            ++linkableKinds;
        else if (tiles.size() == 2)
            cost += blockedPairCost + m_blame[tiles[0]] + m_blame[tiles[1]];
    }
    if (linkableKinds == 0)
        return std::nullopt;
    return linkableKindValue * linkableKinds - cost + m_random.below(noise);
}

/// Marks the tiles that are left in the deepest position reached, and lets older marks fade.
void BeamSearch::blameStuckTiles()
{
    goTo(static_cast<int>(m_layers.size()) - 2, 0);
    for (Tile tile = 0; tile < m_position.field().size(); ++tile)
        m_blame[tile] =
            m_blame[tile] * 3 / 4 + (m_position.field().isPresent(tile) ? blamePerFailure : 0);
}

} // namespace lian::link

#pragma once

#include "link/LinkBoard.h"
#include "link/TileField.h"

#include <optional>
#include <span>
#include <vector>

namespace lian::link {

/// A board as the solver sees it: a TileField whose tiles are grouped by kind. Kinds are
/// renumbered from 0.
class Position
{
public:
    explicit Position(const LinkBoard &board);

    const TileField &field() const { return m_field; }
    bool isClear() const { return m_field.tilesLeft() == 0; }
    /// The moves played so far.
    std::span<const TilePair> line() const { return m_line; }
    int depth() const { return static_cast<int>(m_line.size()); }

    int kindCount() const { return static_cast<int>(m_groups.size()); }
    int kindOf(Tile tile) const { return m_kindOf[tile]; }
    /// Those that are left. Playing a move of this kind reorders them.
    std::span<const Tile> tilesOf(int kind) const
    {
        return std::span(m_groups[kind].tiles).first(m_groups[kind].left);
    }
    /// How many pairs of equal tiles are left, linkable or not.
    int equalPairs() const { return m_equalPairs; }

    /// The first pair of the kind that can be linked and that `accept` returns true for.
    template <typename Predicate>
    std::optional<TilePair> findLink(int kind, Predicate accept)
    {
        const std::span<const Tile> tiles = tilesOf(kind);
        for (std::size_t i = 0; i < tiles.size(); ++i) {
            m_sights[i] = m_field.sightOf(tiles[i]);
            for (std::size_t j = 0; j < i; ++j) {
                const TilePair pair{tiles[j], tiles[i]};
                if (m_field.obstacles().canLink(m_sights[i], m_sights[j]) && accept(pair))
                    return pair;
            }
        }
        return std::nullopt;
    }
    std::optional<TilePair> findLink(int kind)
    {
        return findLink(kind, [](TilePair) { return true; });
    }
    template <typename Visitor>
    void forEachLink(int kind, Visitor visit)
    {
        findLink(kind, [&](TilePair pair) {
            visit(pair);
            return false;
        });
    }

    /// Equal for positions that have the same kinds, and the same ice, on the same cells.
    std::uint64_t hash() const;

    /// Tiles keep their lanes and their order, so a position follows from which of them are gone.
    bool isOrderFree() const { return m_isOrderFree; }
    /// Equal only where the positions after the moves are. It is quick if isOrderFree().
    std::uint64_t keyAfter(TilePair pair);

    /// Precondition: the tiles are of one kind.
    void play(TilePair pair);
    void undo();
    void undoTo(int depth);

private:
    struct Group
    {
        std::vector<Tile> tiles; ///< Those that are left, and then the latest to be removed.
        int left = 0;
    };

    TileField m_field;
    std::vector<int> m_kindOf;
    std::vector<Group> m_groups;
    std::vector<TilePair> m_line;
    std::vector<Sight> m_sights; ///< Scratch space.
    int m_equalPairs = 0;
    bool m_isOrderFree;
    std::uint64_t m_gone = 0; ///< A hash of the tiles that have been removed.
};

} // namespace lian::link

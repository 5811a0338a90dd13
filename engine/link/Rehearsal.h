#pragma once

#include "core/Random.h"
#include "link/Dealer.h"
#include "link/TileField.h"

#include <optional>
#include <vector>

namespace lian::link {

/// Makes a uniform shuffle winnable by playing it. Whenever the play runs out of moves, it swaps
/// the faces of two tiles that are still there so that a move appears. Paths and slides do not
/// depend on faces, so the earlier moves stay legal, and the few swaps leave the deal looking as
/// random as it began.
class Rehearsal
{
public:
    /// `deck` has a kind for each blank of the layout.
    Rehearsal(const Layout &layout, std::vector<int> deck, Random &random);

    /// Shuffles and plays once. Fails if walls or fixed tiles leave no move to be had.
    std::optional<Deal> attempt();
    /// Shuffles, and swaps faces until `moves` is a solution. Precondition: the layout has no
    /// fixed tiles but keys, and the moves would clear it if all the others were alike.
    Deal following(const Solution &moves);
    /// The layout filled with a uniform shuffle, and nothing proved.
    LinkBoard shuffled();

private:
    void restart();
    std::optional<TilePair> findPair();
    std::optional<TilePair> makePair(bool sideBySide);
    std::optional<TilePair> makePair(Tile tile, bool sideBySide);
    std::optional<TilePair> matchAwkwardTile();
    bool makeAlike(Tile model, Tile other);
    bool startedSideBySide(TilePair pair) const;
    void play(TilePair pair);
    LinkBoard board() const;

    const Layout &m_layout;
    Random &m_random;
    std::vector<int> m_deck;
    TileField m_field;
    std::vector<int> m_kindOf; ///< 0 for a key.
    std::vector<int> m_kinds; ///< Those that still have tiles.
    std::vector<std::vector<Tile>> m_tilesOfKind; ///< Those that are still there.
    std::vector<Tile> m_tiles; ///< Those that are still there, in random order.
    std::vector<Tile> m_awkward; ///< Those that earlier attempts were left with.
};

} // namespace lian::link

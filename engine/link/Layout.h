#pragma once

#include "core/Grid.h"
#include "link/Goal.h"
#include "link/Rules.h"

#include <string>

namespace lian::link {

/// A game before it is dealt: what a `.link` file describes.
struct Layout
{
    Grid<Cell> cells; ///< Blanks to deal, walls, and any fixed tiles.
    Shift shift = Shift::None;
    Edge edge = Edge::Open;
    std::string name; ///< UTF-8, on one line.
    int kinds = 0; ///< To deal onto the blanks. 0 is one for every four tiles, and at most 36.
    bool kinder = false; ///< Deal more pairs side by side than chance would.
    int seconds = 0; ///< 0 is a relaxed game.
    Items items{3, 2, 1};
    Goal goal;
    int par = 0; ///< The seconds for a star. 0 is four for each pair.

    /// Blanks and fixed tiles.
    int tileCount() const;

    friend bool operator==(const Layout &, const Layout &) = default;
};

} // namespace lian::link

#pragma once

#include "link/LinkBoard.h"

#include <vector>

namespace lian::link {

constexpr int bombRadius = 2;

/// With its victims, so that a save does not depend on the bomb's reach staying as it is.
struct Bomb
{
    Point target;
    std::vector<Point> victims; ///< The target first.
};

/// It takes every pair of equal tiles within the radius. Of an odd number the farthest stays,
/// except in the target's kind, where the nearest one outside goes too. It spares keys. With a key
/// at `target`, or no tile, there are no victims.
Bomb bombOn(const LinkBoard &board, Point target);

/// Its ice breaks first.
bool isInBlast(Point target, Point cell);

/// Whether the victims are whole pairs of those that bombOn() would take, each named once.
bool isWithinReach(const LinkBoard &board, const Bomb &bomb);

} // namespace lian::link

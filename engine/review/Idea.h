#pragma once

#include "search/Setup.h"

// What a hint tells before it gives the move away.

namespace lian::review {

/// What a good move is for.
enum class Idea {
    MakeFive,
    BlockFour,
    TooLate, ///< There is more than one five to block.
    MakeOpenFour,
    DoubleThreat,
    WinByFours,
    GainTime, ///< A four, in the face of a threat.
    BlockThree,
    StopWin,
    MakeFour,
    MakeThree,
    QuietThreat,
    Obstruct,
    Build,
};

/// Precondition: the mover may play there.
Idea ideaOf(const search::Setup &setup, Point move);

/// A square of points, by two corners.
struct Area
{
    Point topLeft;
    Point bottomRight;

    constexpr bool contains(Point p) const
    {
        return p.x >= topLeft.x && p.x <= bottomRight.x && p.y >= topLeft.y && p.y <= bottomRight.y;
    }

    friend constexpr bool operator==(Area, Area) = default;
};

/// Four points square. The move may be anywhere in it, so the area does not give it away.
Area areaAround(const gomoku::Board &board, Point move);

/// How much of a hint has been given.
enum class HintStep { Idea, Area, Move };

} // namespace lian::review

#pragma once

#include "core/Seat.h"
#include "gomoku/Board.h"

#include <optional>
#include <variant>

namespace lian::gomoku {

/// A stone of the colour whose turn it is, or a pass.
using Move = std::optional<Point>;

struct Place
{
    Point point;
    friend bool operator==(Place, Place) = default;
};

struct Pass
{
    friend bool operator==(Pass, Pass) = default;
};

/// The acting seat takes this colour, which ends the opening procedure.
struct ChooseColour
{
    Stone colour = Stone::Black;
    friend bool operator==(ChooseColour, ChooseColour) = default;
};

/// Swap2's third choice: place two more stones and leave the colours to the first seat.
struct DeferChoice
{
    friend bool operator==(DeferChoice, DeferChoice) = default;
};

/// A seat may resign, or run out of time, on either seat's turn.
struct Resign
{
    Seat seat = Seat::First;
    friend bool operator==(Resign, Resign) = default;
};

struct LoseOnTime
{
    Seat seat = Seat::First;
    friend bool operator==(LoseOnTime, LoseOnTime) = default;
};

/// Both seats have agreed to it.
struct AgreeDraw
{
    friend bool operator==(AgreeDraw, AgreeDraw) = default;
};

/// Everything that changes a game.
using Action = std::variant<Place, Pass, ChooseColour, DeferChoice, Resign, LoseOnTime, AgreeDraw>;

inline Action actionFor(Move move)
{
    return move ? Action(Place{*move}) : Action(Pass{});
}

} // namespace lian::gomoku

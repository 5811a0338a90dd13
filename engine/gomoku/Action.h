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

/// The acting seat takes this colour.
struct ChooseColour
{
    Stone colour = Stone::Black;
    friend bool operator==(ChooseColour, ChooseColour) = default;
};

/// The third way at some choices: two more stones in Swap2, or ten offers in Taraguchi-10.
struct DeferChoice
{
    friend bool operator==(DeferChoice, DeferChoice) = default;
};

/// How many fifth moves there will be.
struct Declare
{
    int count = 1;
    friend bool operator==(Declare, Declare) = default;
};

/// One fifth move. It is picked by placing the stone there.
struct Offer
{
    Point point;
    friend bool operator==(Offer, Offer) = default;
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
using Action = std::variant<Place, Pass, ChooseColour, DeferChoice, Declare, Offer, Resign,
                            LoseOnTime, AgreeDraw>;

inline Action actionFor(Move move)
{
    return move ? Action(Place{*move}) : Action(Pass{});
}

} // namespace lian::gomoku

#pragma once

#include "gomoku/Action.h"
#include "link/Move.h"
#include "net/Terms.h"

#include <variant>

namespace lian::net {

enum class Proposal { TakeBack, Draw, Rematch };

constexpr auto namesOf(Proposal)
{
    return std::array{"take-back", "draw", "rematch"};
}

struct LinkPair
{
    link::Move move;
    /// The player's own reading of the game's clock, so that a slow network breaks no combo.
    std::chrono::milliseconds playTime{};
    friend bool operator==(LinkPair, LinkPair) = default;
};

struct Propose
{
    Proposal proposal{};
    friend bool operator==(Propose, Propose) = default;
};

struct Answer
{
    bool isYes = false;
    friend bool operator==(Answer, Answer) = default;
};

struct GiveUp
{
    friend bool operator==(GiveUp, GiveUp) = default;
};

/// Only the host's clock says this, of either side.
struct TimeUp
{
    friend bool operator==(TimeUp, TimeUp) = default;
};

/// Something that one side does.
using Deed = std::variant<gomoku::Place, gomoku::Pass, gomoku::ChooseColour, gomoku::DeferChoice,
                          LinkPair, Propose, Answer, GiveUp, TimeUp>;

/// A deed to which the host has given its place in the game.
struct Event
{
    Side by = Side::Host;
    Deed deed;
    std::chrono::milliseconds at{}; ///< By the host's clock, which stands still while disconnected.

    friend bool operator==(const Event &, const Event &) = default;
};

struct Verdict
{
    enum class Cause { Rules, Resignation, Time, Agreement };

    std::optional<Side> winner;
    Cause cause = Cause::Rules;

    friend bool operator==(Verdict, Verdict) = default;
};

} // namespace lian::net

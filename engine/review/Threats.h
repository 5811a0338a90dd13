#pragma once

#include "search/Setup.h"

#include <compare>
#include <optional>
#include <vector>

// Rows and threats as a player would name them, worked out from the referee's rules.

namespace lian::review {

/// Stones of one colour on one line, on their way to five.
struct Row
{
    /// Each is one stone short of the next; an open three, of an open four.
    enum class Kind { OpenTwo, OpenThree, Four, OpenFour, Five };

    Kind kind = Kind::Four;
    gomoku::Stone colour = gomoku::Stone::Black;
    std::vector<Point> stones; ///< In reading order.

    friend auto operator<=>(const Row &, const Row &) = default;
};

using Rows = std::vector<Row>;

/// The open threes and better that the mover's stone on `point` would be part of. None if the point
/// is taken or forbidden.
Rows rowsAt(const search::Setup &setup, Point point);
/// The same for open twos.
Rows openTwosAt(const search::Setup &setup, Point point);
/// Both colours' open threes and fours.
Rows rowsOn(const gomoku::Board &board, gomoku::Rule rule);

/// What one stone makes, in rising order of force.
enum class Threat {
    None,
    Quiet, ///< Neither a three nor a four, but a win by fours is next (做杀).
    OpenThree,
    Four,
    DoubleThree,
    FourThree,
    DoubleFour,
    OpenFour,
    Five,
};

constexpr auto namesOf(Threat)
{
    return std::array{"none",       "quiet-threat", "open-three", "four", "double-three",
                      "four-three", "double-four",  "open-four",  "five"};
}

constexpr bool isDouble(Threat threat)
{
    return threat >= Threat::DoubleThree && threat <= Threat::DoubleFour;
}

/// Whether five is next, unless it is blocked.
constexpr bool hasFour(Threat threat)
{
    return threat == Threat::Four || (threat >= Threat::FourThree && threat < Threat::Five);
}

/// What the mover would make on `point`. Telling a quiet threat takes up to a millisecond.
Threat threatAt(const search::Setup &setup, Point point);

/// The same position, had the mover passed.
search::Setup afterPass(const search::Setup &setup);

/// Whether the point is free, and not forbidden to the mover.
bool isPlayable(const search::Setup &setup, Point point);

/// Whether the other colour has one.
bool facesOpenThree(const search::Setup &setup);

/// The first point on which the mover would make five.
std::optional<Point> fivePoint(const search::Setup &setup);

/// The mover's win by fours, if a search of about a millisecond finds one; else empty.
std::vector<Point> easyFours(const search::Setup &setup);

} // namespace lian::review

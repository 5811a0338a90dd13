#pragma once

#include "gomoku/Rules.h"

#include <optional>
#include <vector>

// What a stone means under each rule. This is written for clarity and shares nothing with the
// search, so that it can check the search's moves.

namespace lian::gomoku {

/// Why Renju forbids Black a point.
enum class Foul { Overline, DoubleFour, DoubleThree };

/// Why five or more in a row do not win.
enum class VoidLine { TooLong, ClosedAtBothEnds };

/// The stones, from end to end, of a winning line through the stone at `point`; else empty.
std::vector<Point> winningLine(const Board &board, Rule rule, Point point);

/// Set when the stone at `point` stands in a line of five or more that does not win.
std::optional<VoidLine> voidLine(const Board &board, Rule rule, Point point);

/// The foul that a black stone on `point` would be in Renju. Precondition: the point is free.
std::optional<Foul> foulAt(const Board &board, Point point);

/// Black's forbidden points in Renju, in reading order.
std::vector<Point> forbiddenPoints(const Board &board);

} // namespace lian::gomoku

#pragma once

#include "search/Engine.h"

#include <span>

namespace lian::review {

/// The winner's stones in a proven line of that many plies, whoever moves first.
constexpr int winnersMoves(int plies)
{
    return (plies + 1) / 2;
}

/// Extends a line that has just been proved up to the five, or as far as the engine recalls it.
std::vector<Point> playedOut(search::Engine &engine, search::Setup setup, std::vector<Point> line,
                             const std::stop_token &stop = {});

/// Whether the line is legal, and its last stone and no other makes five, for the mover.
bool endsInFive(const gomoku::GameState &position, std::span<const Point> line);

/// Whether the mover wins by the line, and every answer in it is forced by a four.
bool isWinByFours(search::Setup setup, std::span<const Point> line);

} // namespace lian::review

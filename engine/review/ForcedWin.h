#pragma once

#include "review/Threats.h"
#include "search/Engine.h"

#include <span>

namespace lian::review {

/// The winner's stones in a proven line of that many plies, whoever moves first.
constexpr int winnersMoves(int plies)
{
    return (plies + 1) / 2;
}

/// Writes out the mover's win, of which `line` has just been proved, up to the five or as far as
/// the engine recalls it. The defender spends no fours that only put off the end.
std::vector<Point> playedOut(search::Engine &engine, const search::Setup &setup,
                             std::vector<Point> line, const std::stop_token &stop = {});

/// Whether the line is legal, and its last stone and no other makes five, for the mover.
bool endsInFive(const gomoku::GameState &position, std::span<const Point> line);

/// A forced win in a player's terms.
struct Attack
{
    enum class Kind {
        Five,
        OpenFour,
        DoubleThreat,
        FoulTrap, ///< Black may not block one of the fours.
        Fours,
        Threats, ///< It opens with a threat, and not all are fours.
        Unnamed, ///< It opens with no threat that has a name, or its end is not known.
    };

    struct Blow
    {
        Point point;
        Threat threat = Threat::None;
    };

    Kind kind = Kind::Unnamed;
    Blow first;
    Blow decisive; ///< The one that cannot be answered. In a foul trap, the forbidden point.
    int moves = 0; ///< Of the winner, the five included.
};

/// Precondition: the line is a win for the mover, or the start of one.
Attack attackOf(search::Setup setup, std::span<const Point> line);

/// The mover's moves to a five that any player can see coming: 1, 2 by an open four or 3 by a
/// double threat.
std::optional<int> movesToPlainWin(const search::Setup &setup);

/// That win up to the five; else empty.
std::vector<Point> plainWin(search::Engine &engine, const search::Setup &setup);

/// Whether the other colour would win by fours or by a double three, were it to move.
bool isThreatened(const search::Setup &setup);

/// A move that allows a plain win which another would have stopped, however bad the position was.
struct Oversight
{
    int moves = 0; ///< Of that win.
    search::Line defence; ///< The best of those that stop it with no four to gain time.
};

/// Precondition: the move is legal, and does not end the game.
std::optional<Oversight> oversightIn(search::Engine &engine, const gomoku::GameState &before,
                                     gomoku::Move move, const std::stop_token &stop = {});

} // namespace lian::review

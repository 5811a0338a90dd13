#pragma once

#include "gomoku/GameState.h"
#include "review/MoveReview.h"

#include <QCoreApplication>

namespace lian {

/// Sentences about a Gomoku position.
class GomokuText
{
    Q_DECLARE_TR_FUNCTIONS(GomokuText)

public:
    /// "Renju · 15×15 · Swap2"
    static QString rules(const gomoku::Rules &rules);
    /// "h8 i9 g7"
    static QString line(std::span<const Point> points, int boardSize);
    static QString move(gomoku::Move move, int boardSize);
    /// "Black", or "First player" until the colours are settled.
    static QString role(const gomoku::GameState &state, Seat seat);

    /// "Black to move", or the result.
    static QString standing(const gomoku::GameState &state);
    /// How the game ended. Precondition: it is over.
    static QString ending(const gomoku::GameState &state);
    /// What has just been done. `state` is the position after it.
    static QString report(const gomoku::GameState &state, Seat seat, const gomoku::Action &action);
    static QString advice(const gomoku::GameState &state, const gomoku::Action &hint);
    /// Empty for a moot move, such as an opening stone or one in a lost game.
    static QString verdict(const review::MoveReview &move);
    static QString forbidden(gomoku::Foul foul);
    /// Why a line that one of the last two moves made does not win; usually empty.
    static QString voidLine(const gomoku::GameState &state);
};

} // namespace lian

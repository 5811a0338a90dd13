#pragma once

#include "gomoku/GameState.h"

namespace lian::search {

/// A position to think about. Precondition of every search: nobody has won on this board.
struct Setup
{
    Setup(gomoku::Board stones, gomoku::Stone colourToMove, gomoku::Rule winningRule)
        : board(std::move(stones))
        , mover(colourToMove)
        , rule(winningRule)
    {
    }
    Setup(const gomoku::GameState &state)
        : Setup(state.board(), state.colourToMove(), state.rules().rule)
    {
    }

    /// Precondition: the point is free.
    Setup after(Point point) const
    {
        Setup next(board, opposite(mover), rule);
        next.board.set(point, mover);
        return next;
    }

    gomoku::Board board;
    gomoku::Stone mover;
    gomoku::Rule rule;
};

} // namespace lian::search

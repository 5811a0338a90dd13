#pragma once

#include "gomoku/Record.h"
#include "review/Judge.h"

#include <optional>
#include <vector>

namespace lian::review {

/// The review of one line of play, finished or not. Moves are counted from 0.
///
/// It goes from the last move to the first, so that what later positions prove is known when the
/// earlier ones are judged.
class Review
{
public:
    Review() = default;
    /// Of the moves that led to `game`. The first `openingMoves` of them are not judged.
    explicit Review(gomoku::GameState game, int openingMoves = 0);
    /// Of the record's line that ends there.
    Review(const gomoku::Record &record, gomoku::NodeId end);

    /// If the record says so. The board need not show it, as after a resignation.
    std::optional<gomoku::Stone> loser() const { return m_loser; }

    const gomoku::GameState &game() const { return m_game; }
    int moveCount() const { return static_cast<int>(m_moves.size()); }
    int reviewedCount() const { return m_reviewedCount; }
    bool isComplete() const { return m_reviewedCount == moveCount(); }
    /// Reviews one more move. Precondition: it is not complete.
    void advance(Judge &judge);

    /// Empty until that move has been reviewed.
    const std::optional<MoveReview> &at(int move) const { return m_moves[move]; }
    gomoku::GameState positionBefore(int move) const;

    /// From 0 to 100, over the moves reviewed so far. Nothing if none of them counts.
    std::optional<int> accuracy(gomoku::Stone colour) const;
    /// That colour's mistakes, blunders and missed wins, in order.
    std::vector<int> mistakes(gomoku::Stone colour) const;

private:
    gomoku::GameState m_game;
    int m_openingMoves = 0;
    std::optional<gomoku::Stone> m_loser;
    std::vector<std::optional<MoveReview>> m_moves;
    int m_reviewedCount = 0;
};

} // namespace lian::review

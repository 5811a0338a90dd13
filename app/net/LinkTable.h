#pragma once

#include "link/GameState.h"
#include "net/Event.h"
#include "play/Removal.h"

namespace lian::net {

/// The boards and scores of a Link game between two sides: a race on a board each, or turns on
/// one. There are no items. A dead end is shuffled at once, in the same way at both ends.
class LinkTable
{
public:
    /// Taking turns, a pair scores one point more for each whole second of this that is left.
    static constexpr std::chrono::seconds turnTime{15};
    /// This many missed turns in a row end the game.
    static constexpr int maxMissedTurns = 6;

    struct Board
    {
        link::GameState state;
        Removal lastRemoval;
        bool wasShuffled = false; ///< After the last removal.
    };

    explicit LinkTable(const Round &round);

    bool isRace() const { return !m_turn; }
    const Board &board(Side side) const { return m_boards[isRace() ? side : Side::Host]; }
    int score(Side side) const { return m_scores[side]; }
    bool mayPlay(Side side) const { return isRace() || m_turn == side; }
    /// Of the race, or of the turn.
    std::chrono::milliseconds timeLeft(std::chrono::milliseconds now) const;
    const std::optional<Verdict> &verdict() const { return m_verdict; }

    /// False, and nothing changed, if the rules refuse it.
    bool link(Side side, LinkPair pair, std::chrono::milliseconds at);
    /// Ends the race, or passes the turn.
    void timeUp(std::chrono::milliseconds at);

private:
    void passTurn(std::chrono::milliseconds at);

    PerSide<Board> m_boards;
    PerSide<int> m_scores;
    std::optional<Side> m_turn;
    std::chrono::milliseconds m_deadline;
    int m_missedTurns = 0;
    std::optional<Verdict> m_verdict;
};

} // namespace lian::net

#pragma once

#include "link/Action.h"
#include "match/Effect.h"

namespace lian {

struct LinkTerms
{
    static constexpr int maxSeats = 6;

    int seats = 1;
    bool takesTurns = false; ///< On one board. Otherwise each seat races on a copy of the deal.
    std::chrono::seconds timeLimit{0}; ///< Of a race; zero for none.
    /// Without a clock on the turns, a pair scores for each straight stretch of its path.
    bool timesTurns = true;
    bool endsAtDeadEnd = false; ///< Alone, if no shuffle is left.
};

/// One to six seats and a clock around Link's rules, as a value. Every time is a reading of the
/// caller's clock, which starts at zero and stands still while nobody can move.
///
/// Alone, a pair gives time back, a dead end stops the clock, and moves can be undone. Among
/// rivals a dead end is shuffled at once, in the same way wherever the match is run.
class LinkMatch
{
public:
    using Time = std::chrono::milliseconds;

    /// Taking turns, a pair scores one point more for each whole second of this that is left.
    static constexpr std::chrono::seconds turnTime{15};
    /// This many missed turns in a row end the game.
    static constexpr int maxMissedTurns = 6;

    enum class Ending {
        Cleared, ///< Or its goal is reached.
        Time,
        Resignation,
        DeadEnd,
        GoalMissed, ///< The board was cleared without it.
    };

    struct Outcome
    {
        std::optional<Seat> winner;
        Ending ending = Ending::Cleared;

        friend bool operator==(Outcome, Outcome) = default;
    };

    /// `timeGained` is that of a game that is being resumed.
    explicit LinkMatch(const link::GameState &deal = {{}, {}, false, Random(0)},
                       LinkTerms terms = {}, Time timeGained = {});

    const LinkTerms &terms() const { return m_terms; }
    bool isSolo() const { return m_terms.seats == 1; }
    const link::GameState &state(Seat seat = Seat::First) const { return m_boards[boardOf(seat)]; }
    bool shareBoard(Seat a, Seat b) const { return boardOf(a) == boardOf(b); }
    Seat seatAfter(Seat seat, int places = 1) const
    {
        return seatAt((indexOf(seat) + places) % m_terms.seats);
    }
    /// The first seat, unless they take turns.
    Seat turn() const { return m_turn; }
    bool mayPlay(Seat seat) const;
    bool isDeadEnd() const { return m_stoppedAt && !m_outcome; }
    const std::optional<Outcome> &outcome() const { return m_outcome; }
    /// Without the time bonus.
    int score(Seat seat) const;
    /// For clearing a timed board alone.
    int timeBonus() const;

    /// What a Pair that is made now should carry.
    Time playTime(Time now) const { return m_stoppedAt.value_or(now) - m_stoppedFor; }
    /// Of the game, or of the turn. Empty without a limit.
    std::optional<Time> timeLeft(Time now) const;
    /// If so, the caller must call timeUp().
    bool isOverdue(Seat seat, Time now) const { return mayPlay(seat) && timeLeft(now) == Time(); }
    /// The most that pairs have ever given back. So Undo cannot run the clock out, and a pair that
    /// is played again earns no time twice.
    Time timeGained() const { return m_timeGained; }

    Result<Effects, link::Refusal> apply(Seat seat, const link::Action &action, Time at);
    /// Ends a race, or passes the turn.
    Effects timeUp(Time at);
    /// The others play on while there are two. Precondition: the game is not over.
    Effects resign(Seat seat, Time at);

    /// Puts the outcome of an attack in place of that seat's board, in a race.
    void disturb(Seat seat, link::GameState state) { m_boards[boardOf(seat)] = std::move(state); }

    // The rest is for a solo match only. Each action is a step, and step 0 is the deal.

    int step() const { return static_cast<int>(m_past.size()); }
    const link::GameState &stateAt(int step) const;
    /// Where Undo leads: the step before the last action that was not a hint. Later hints are
    /// undone with it.
    std::optional<int> stepBeforeLastMove() const;
    /// Precondition: it is an earlier step.
    void rewind(int step, Time at);
    /// See link::GameState::adoptSolution().
    void adoptSolution(const link::Solution &solution) { m_boards.front().adoptSolution(solution); }

private:
    struct Standing
    {
        int turnPoints = 0;
        bool hasResigned = false;
    };

    struct Past
    {
        link::GameState state;
        std::vector<Standing> standings;
        Seat turn;
        bool wasLeftByMove;
    };

    int boardOf(Seat seat) const { return m_terms.takesTurns ? 0 : indexOf(seat); }
    void scoreTurn(Seat seat, link::Removal &removal, Time at);
    void passTurn(Time at);
    /// Of those still playing: by score when taking turns, else by pairs left. Empty for a tie.
    std::optional<Seat> leader() const;
    Effect finish(Seat seat, Outcome outcome, Time at);
    void updateClock(Time at);

    LinkTerms m_terms;
    std::vector<link::GameState> m_boards;
    std::vector<Standing> m_standings;
    std::vector<Past> m_past;
    std::optional<Outcome> m_outcome;
    Seat m_turn = Seat::First;
    int m_missedTurns = 0;
    Time m_turnStart{};
    Time m_timeGained;
    std::optional<Time> m_stoppedAt;
    Time m_stoppedFor{};
};

} // namespace lian

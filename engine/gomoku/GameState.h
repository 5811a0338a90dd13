#pragma once

#include "core/Result.h"
#include "gomoku/Action.h"
#include "gomoku/Referee.h"

#include <optional>
#include <span>
#include <vector>

namespace lian::gomoku {

enum class Ending { Five, Foul, Resignation, Time, FullBoard, TwoPasses, Agreement };

struct Outcome
{
    Ending ending = Ending::Five;
    std::optional<Seat> winner; ///< Empty for a draw.
    std::vector<Point> line; ///< The winning stones, from end to end.
};

enum class Refusal { GameOver, OffBoard, Occupied, PassNotAllowed, ChoiceExpected, NoChoiceDue };

/// The stones that stand before the first move, and who makes it.
struct Start
{
    Board board = Board();
    Stone mover = Stone::Black;

    friend bool operator==(const Start &, const Start &) = default;
};

/// One moment of a game, as a value. Every action, whoever takes it, goes through after().
class GameState
{
public:
    GameState();
    explicit GameState(const Rules &rules);
    /// A board that is full or holds a five is a game that is over. Precondition: the board has the
    /// rules' size, and unless the opening is free it is empty, with Black to move.
    GameState(const Rules &rules, Start start);

    const Rules &rules() const { return m_rules; }
    const Board &board() const { return m_board; }
    Start start() const;
    Task task() const;
    bool isInOpening() const { return !m_openingSteps.empty(); }
    bool isChoiceDue() const { return task() == Task::Choose; }
    /// Precondition for both: isInOpening().
    const OpeningStep &openingStep() const { return m_openingSteps.front(); }
    int stonesLaidOut() const { return m_stonesLaidOut; }
    bool isOver() const { return m_outcome.has_value(); }
    const std::optional<Outcome> &outcome() const { return m_outcome; }

    /// Stones and passes since the start, in order.
    std::span<const Move> moves() const { return m_moves; }
    /// Who makes the move with that index, counting from 0.
    Stone colourOfMove(std::size_t index) const
    {
        return index % 2 == 0 ? m_firstMover : opposite(m_firstMover);
    }
    Stone colourToMove() const { return colourOfMove(m_moves.size()); }
    Seat seatToAct() const;

    /// Until a colour is chosen the first seat counts as Black.
    Seat seatOf(Stone colour) const;
    Stone colourOf(Seat seat) const { return seat == m_blackSeat ? Stone::Black : Stone::White; }

    bool canPass() const { return task() == Task::Play && m_rules.rule == Rule::Renju; }
    bool canDefer() const { return isChoiceDue() && openingStep().mayDefer; }

    /// Why the colour to move may not play on `point`. Such a move is accepted, and loses.
    std::optional<Foul> foulAt(Point point) const;
    /// Empty unless Black is to move in Renju.
    std::vector<Point> forbiddenPoints() const;

    Result<GameState, Refusal> after(const Action &action) const;

private:
    bool foulsApply() const;
    std::optional<Refusal> apply(Place place);
    std::optional<Refusal> apply(Pass);
    std::optional<Refusal> apply(ChooseColour choice);
    std::optional<Refusal> apply(DeferChoice);
    std::optional<Refusal> apply(Resign resign);
    std::optional<Refusal> apply(LoseOnTime loss);
    std::optional<Refusal> apply(AgreeDraw);
    void nextOpeningStep();
    void finish(Outcome outcome);

    Rules m_rules;
    Board m_board;
    Stone m_firstMover = Stone::Black;
    std::vector<Move> m_moves;
    std::span<const OpeningStep> m_openingSteps; ///< Those that are left.
    int m_stonesLaidOut = 0; ///< In the first of them.
    Seat m_blackSeat = Seat::First;
    std::optional<Outcome> m_outcome;
};

} // namespace lian::gomoku

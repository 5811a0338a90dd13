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

enum class Refusal {
    GameOver,
    OffBoard,
    Occupied,
    PassNotAllowed,
    OtherTask,
    OutsideZone,
    WrongNumber,
    SymmetricOffer,
    NotOffered
};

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
    /// A choice of colour may still come.
    bool areColoursOpen() const;
    /// The present one and the rest of its table.
    std::span<const OpeningStep> openingSteps() const { return m_openingSteps; }
    /// 0 until a number of fifth moves has been declared.
    int declared() const { return m_declared; }
    /// The fifth moves, until one is picked.
    std::span<const Point> offers() const { return m_offers; }
    /// The offer that is that point, or symmetric to it.
    std::optional<Point> offerLike(Point point) const;
    /// What a click on the point means: an offer while those are due, and else a stone.
    Action actionAt(Point point) const
    {
        return task() == Task::Offer ? Action(Offer{point}) : Place{point};
    }
    /// Precondition for these three: isInOpening().
    int offersDue() const { return openingStep().count > 0 ? openingStep().count : m_declared; }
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

    /// The first seat begins as Black.
    Seat seatOf(Stone colour) const;
    Stone colourOf(Seat seat) const { return seat == m_blackSeat ? Stone::Black : Stone::White; }

    bool canPass() const;
    /// What DeferChoice would lead to, if it is possible.
    std::optional<Task> alternativeTask() const;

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
    std::optional<Refusal> apply(Declare declare);
    std::optional<Refusal> apply(Offer offer);
    std::optional<Refusal> apply(Resign resign);
    std::optional<Refusal> apply(LoseOnTime loss);
    std::optional<Refusal> apply(AgreeDraw);
    std::optional<Refusal> refusalOf(Point point) const;
    void nextOpeningStep(int skipped = 0);
    void finish(Outcome outcome);

    Rules m_rules;
    Board m_board;
    Stone m_firstMover = Stone::Black;
    std::vector<Move> m_moves;
    std::span<const OpeningStep> m_openingSteps; ///< Those that are left.
    int m_stonesLaidOut = 0; ///< In the first of them.
    int m_declared = 0;
    std::vector<Point> m_offers;
    Seat m_blackSeat = Seat::First;
    std::optional<Outcome> m_outcome;
};

} // namespace lian::gomoku

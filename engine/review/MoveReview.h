#pragma once

#include "gomoku/Action.h"
#include "review/ForcedWin.h"

#include <array>
#include <vector>

namespace lian::review {

enum class Verdict { Best, Good, Inaccuracy, Mistake, Blunder, MissedWin };

constexpr auto namesOf(Verdict)
{
    return std::array{"best", "good", "inaccuracy", "mistake", "blunder", "missed-win"};
}

/// Whether a side that is behind anyway cuts its odds about sevenfold. A small chance cannot drop
/// by many points, so only the odds tell a stubborn move from an idle one.
constexpr bool cutsPoorOdds(search::Score bestScore, search::Score score)
{
    return bestScore < 0 && bestScore - score >= 2 * search::scorePerLogit;
}

/// Why a move got its verdict.
struct Reason
{
    enum class Kind {
        None,
        OpeningStone, ///< Laid out for a swap opening, so it is not judged.
        AlreadyLost,
        Hopeless, ///< No move was found to give a real chance, so this one could spoil little.
        Foul,
        // There is an attack, which starts on the point.
        MissedWin,
        SlowerWin,
        AllowsWin,
        // Nothing is proved. The point is the better move.
        WastesFour,
        WastesThree,
        WrongBlock, ///< Of an open three.
        WrongDefence, ///< Against a win by fours.
        FarFromPlay,
        MissedAttack, ///< With the threat.
        MissedBlock, ///< Of the point where the opponent could make the threat.
        MissedShape,
        CedesPoint,
        CedesShape,
        Weaker,
        CedesInitiative, ///< The point is the opponent's answer, which makes the threat.
    };

    Kind kind = Kind::None;
    Point point;
    Threat threat = Threat::None;
    Attack attack;
    Rows rows; ///< Those that it speaks of.

    /// It names what happens on the board, and not only a chance or the length of a win.
    bool isInGamesTerms() const
    {
        return kind >= Kind::Foul && kind != Kind::Weaker
               && (attack.moves == 0 || attack.kind != Attack::Kind::Unnamed);
    }
};

struct MoveReview
{
    gomoku::Move move;
    gomoku::Stone colour = gomoku::Stone::Black;
    search::Score bestScore = 0; ///< For the mover, after the best move.
    search::Score score = 0; ///< For the mover, after this move.
    Verdict verdict = Verdict::Best;
    Reason reason;
    /// To be played instead of the move. Empty if nothing better was found.
    std::vector<Point> better;
    /// What is expected after the move, beginning with the opponent's answer.
    std::vector<Point> reply;
    bool isForced = false; ///< It makes five, or blocks one.

    /// After the move, from 0 to 1.
    double blackChance() const { return forBlack(score); }
    double blackChanceBefore() const { return forBlack(bestScore); }
    /// A mistake, a blunder or a missed win.
    bool isMistake() const { return verdict >= Verdict::Mistake; }
    /// The move is no fault, but deserves no praise either, as nothing hung on it.
    bool isMoot() const
    {
        return reason.kind == Reason::Kind::OpeningStone || reason.kind == Reason::Kind::Hopeless
               || (verdict <= Verdict::Good && search::isLoss(score));
    }

private:
    double forBlack(search::Score movers) const
    {
        return search::winningChance(colour == gomoku::Stone::Black ? movers : -movers);
    }
};

} // namespace lian::review

#pragma once

#include "gomoku/Board.h"

#include <span>

namespace lian::gomoku {

/// How the first stones are placed and the colours decided.
enum class Opening { Free, Swap, Swap2, Pro, LongPro, Rif, Yamaguchi, Soosyrv8, Taraguchi10 };

constexpr auto namesOf(Opening)
{
    return std::array{"free", "swap",      "swap2",     "pro",         "long-pro",
                      "rif",  "yamaguchi", "soosyrv-8", "taraguchi-10"};
}

/// What the seat to act has to do.
enum class Task {
    LayOut, ///< Place the opening's next stone, whatever its colour.
    Choose, ///< Take a colour.
    Declare, ///< Say how many fifth moves there will be.
    Offer, ///< Name one more fifth move.
    Pick, ///< Place the fifth stone on one of the offers.
    Play,
    None, ///< The game is over.
};

/// The points whose distance from the centre, in king's moves, is within these bounds.
struct Zone
{
    int nearest = 0;
    int farthest = Board::maxSize;

    bool contains(const Board &board, Point point) const
    {
        const Point gap = point - board.centre();
        const int distance = std::max({gap.x, -gap.x, gap.y, -gap.y});
        return distance >= nearest && distance <= farthest;
    }

    friend bool operator==(Zone, Zone) = default;
};

struct OpeningStep
{
    Stone actor = Stone::Black; ///< Whoever has this colour for now.
    Task task = Task::Choose;
    /// The stones to lay out, the most that may be declared, or the offers. 0 offers is as
    /// declared.
    int count = 1;
    Zone zone;
    /// The steps after a choice that are taken only by a seat which declines to choose.
    int alternative = 0;
    bool isLast = false; ///< Although others follow it in the table.
};

/// What an opening asks of the game, and its steps.
struct Procedure
{
    std::span<const OpeningStep> steps;
    bool needsCentre = false;
    bool needsRenju = false; ///< On 15 x 15.
    int stonesBeforePass = 0;
};

const Procedure &procedureOf(Opening opening);

inline std::span<const OpeningStep> stepsOf(Opening opening)
{
    return procedureOf(opening).steps;
}

} // namespace lian::gomoku

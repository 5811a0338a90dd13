#pragma once

#include "gomoku/GameState.h"
#include "gomoku/GameTree.h"
#include "storage/GomokuOptions.h"

#include <QJsonObject>

#include <optional>
#include <vector>

namespace lian {

using ClockTimes = PerSeat<std::chrono::milliseconds>;

/// A position that Undo or Redo can return to.
struct GomokuStep
{
    gomoku::NodeId node = gomoku::NodeId::Root;
    gomoku::GameState state;
    ClockTimes timesLeft; ///< When the position arose.
};

/// What Undo does not take back.
struct GomokuGame
{
    GomokuOptions options;
    std::uint64_t seed = 0;
    gomoku::GameTree tree;
    int givenMoves = 0; ///< Those of a position that is played on from.
    int takeBacksUsed = 0;
    int hintsUsed = 0;
    bool isCounted = false; ///< It has ended once, and that result is the one on record.
};

struct SavedGomoku
{
    static constexpr int version = 1;

    GomokuGame game;
    std::vector<GomokuStep> steps; ///< From the start to the end of Redo.
    int current = 0;
    std::chrono::milliseconds thinkingTime{}; ///< Spent so far on the current step.

    QJsonObject toJson() const;
    /// Replays every action through the rules.
    static std::optional<SavedGomoku> fromJson(const QJsonObject &json);
};

} // namespace lian

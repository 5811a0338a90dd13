#pragma once

#include "gomoku/GameTree.h"
#include "storage/GomokuOptions.h"
#include "storage/HighScores.h"

namespace lian {

struct TimedAction
{
    gomoku::Action action;
    std::chrono::milliseconds at{}; ///< By the match's clock.
};

/// What Undo does not take back.
struct GomokuGame
{
    GomokuOptions options;
    std::uint64_t seed = 0;
    gomoku::GameState position; ///< That it is played on from, with the moves that were given.
    gomoku::GameTree tree; ///< Every line that has been played, the given moves included.
    int takeBacksUsed = 0;
    int hintsUsed = 0;
    bool isCounted = false; ///< It has ended once, and that result is the one that counts.
    bool isCoached = false;

    Help help() const
    {
        if (takeBacksUsed + hintsUsed > 0)
            return Help::AskedFor;
        return isCoached ? Help::Coach : Help::None;
    }
    GomokuMatch start() const { return GomokuMatch(position, {options.clock, options.increment}); }
};

struct SavedGomoku
{
    static constexpr int version = 2;

    GomokuGame game;
    std::vector<TimedAction> actions; ///< Up to the end of Redo. They are legal, and in the tree.
    int current = 0; ///< How many of them are in effect.
    std::chrono::milliseconds thinkingTime{}; ///< Spent since the last of those.

    /// After all the actions.
    GomokuMatch replay() const;

    QJsonObject toJson() const;
    /// Replays every action through the rules.
    static std::optional<SavedGomoku> fromJson(const QJsonObject &stored);
};

} // namespace lian

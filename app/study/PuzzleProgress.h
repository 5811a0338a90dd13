#pragma once

#include "review/Puzzle.h"

#include <QJsonObject>
#include <QSet>

namespace lian {

/// Names a puzzle by its position, so that progress outlasts a change in the list.
QString puzzleId(const review::Puzzle &puzzle);

struct PuzzleProgress
{
    static constexpr int version = 1;

    QSet<QString> solved;
    std::vector<review::Puzzle> missedWins; ///< From the player's own games, oldest first.

    /// False if that position is there already.
    bool addMissedWin(const review::Puzzle &puzzle);

    QJsonObject toJson() const;
    static std::optional<PuzzleProgress> fromJson(const QJsonObject &json);
};

} // namespace lian

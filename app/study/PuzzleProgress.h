#pragma once

#include "study/Drill.h"

#include <QMap>
#include <QSet>

namespace lian {

/// What the player has learnt so far, and what is to come back. Puzzles are named by puzzleId().
struct PuzzleProgress
{
    static constexpr int version = 2;
    static constexpr int firstRating = 600;
    /// The days until a failed puzzle comes back, and then after each time that it is solved.
    static constexpr std::array intervals{1, 3, 7, 21, 60};

    struct Tally
    {
        int tries = 0;
        int passes = 0;
    };

    struct Repeat
    {
        QDate due;
        int stage = 0; ///< The index of the interval that ends then.
    };

    QSet<QString> solved;
    QSet<QString> lessons; ///< The finished ones, by id.
    int rating = firstRating;
    int ratedCount = 0;
    QMap<review::Theme, Tally> tallies; ///< Of first goes, by the puzzle's main theme.
    QMap<QString, Repeat> repeats;
    std::vector<review::Puzzle> ownPuzzles; ///< From the player's games and files, oldest first.

    bool hasMet(const QString &id) const { return solved.contains(id) || repeats.contains(id); }
    /// To come back the next day. Nothing happens if that position is there already.
    void addOwn(const review::Puzzle &puzzle, QDate today);
    /// Only the first go at a rated puzzle moves the rating, and only if it had no help.
    void record(const review::Puzzle &puzzle, Attempt attempt, QDate today);
    bool isDue(const QString &id, QDate today) const;
    /// The one with the lowest share of passes, once there is enough to tell.
    std::optional<review::Theme> weakestTheme() const;
    /// The longest win that this player can be expected to see; see review::storyOf().
    int sight() const;

    QJsonObject toJson() const;
    static std::optional<PuzzleProgress> fromJson(const QJsonObject &stored);
};

} // namespace lian

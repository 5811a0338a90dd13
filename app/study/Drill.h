#pragma once

#include "review/Review.h"
#include "text/study/Lessons.h"

#include <QDate>

namespace lian {

/// Names a puzzle by its position, so that progress outlasts a change in the course.
QString puzzleId(const review::Puzzle &puzzle);

/// How the first go at an exercise went.
enum class Attempt { Clean, Helped, Failed };

/// A puzzle, as it is set to the player.
struct Exercise
{
    /// From a file, it has no solution until the solver has posed it.
    review::Puzzle puzzle;
    gomoku::Move played; ///< What the player did here, in a game.
    bool isSolved = false;
    bool isUnposed = false; ///< The solver found nothing to ask for.
    std::optional<Attempt> attempt;
};

/// Exercises for one sitting.
struct Drill
{
    enum class Kind { Lesson, Rated, Daily, Repeat, Retry, File };

    Kind kind = Kind::Rated;
    std::vector<Exercise> exercises;
    const Lesson *lesson = nullptr; ///< Whose steps they are.
    std::optional<review::Theme> theme; ///< That rated puzzles were picked for.
    QDate day; ///< Of the daily puzzle.
    QString fileName;

    static Drill of(const Lesson &lesson);
};

/// That colour's mistakes, blunders and missed wins that need no more than `sight`, and its turning
/// point, in order.
std::vector<Exercise> mistakesToRetry(const review::Review &review, gomoku::Stone colour,
                                      int sight);

} // namespace lian

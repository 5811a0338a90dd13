#pragma once

#include "storage/DataFolder.h"
#include "study/Exercise.h"
#include "study/PuzzleProgress.h"

namespace lian {

/// The puzzles that come with Lian and those from the player's games, and which are solved.
class PuzzleBook : public QObject
{
    Q_OBJECT

public:
    explicit PuzzleBook(DataFolder &folder, QObject *parent = nullptr);

    /// For DrillController::start(): the built-in puzzles, easiest first, then the player's own.
    std::vector<Exercise> exercises() const;

    /// Adds the wins that `colour` missed, and returns how many of them are new.
    int addMissedWins(const review::Review &review, gomoku::Stone colour);

public slots:
    /// Connect DrillController::solved() to this. An exercise that is no puzzle is ignored.
    void markSolved(const lian::Exercise &exercise);

private:
    DataFolder &m_folder;
    PuzzleProgress m_progress;
};

} // namespace lian

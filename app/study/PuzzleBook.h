#pragma once

#include "base/Worker.h"
#include "storage/ScoreBook.h"
#include "study/PuzzleProgress.h"

namespace lian {

class DrillController;

/// Keeps the player's progress in lessons and puzzles, and picks what to do next.
class PuzzleBook : public QObject
{
    Q_OBJECT

public:
    static constexpr int puzzlesPerDrill = 10;

    PuzzleBook(DataFolder &folder, ScoreBook &scores, std::function<QDateTime()> dateTime);

    const PuzzleProgress &progress() const { return m_progress; }
    /// Records what happens in its drills.
    void follow(const DrillController &controller);
    /// They come back the next day, and then like any puzzle that was failed.
    void addMistakes(const std::vector<Exercise> &mistakes);

    /// Calls `then` once the course has been read, which is left until it is wanted. All that
    /// follows needs it.
    void whenReady(const std::function<void()> &then);

    int puzzleCount() const;
    int solvedCount() const;
    bool isDailySolved() const;
    int streak() const;
    /// The first that is not finished, after `lesson` if one is given. Null if there is none.
    const Lesson *nextLesson(const Lesson *lesson = nullptr) const;

    /// New puzzles near the player's rating, as long as there are any.
    Drill rated(std::optional<review::Theme> theme = {}) const;
    /// The same for every player.
    Drill daily() const;
    /// All that are due. It may be empty.
    Drill repeats() const;
    /// Marks those that have been solved before.
    Drill withProgress(Drill drill) const;
    /// The one thing that is best to do now.
    Drill nextStep() const;

signals:
    void changed();

private:
    QDate today() const { return m_dateTime().date(); }
    /// `change` runs now, and again on another thread for the file, so it must capture by value.
    void update(const std::function<void(PuzzleProgress &)> &change);
    void onSolved(const DrillController &controller);

    DataFolder &m_folder;
    ScoreBook &m_scores;
    std::function<QDateTime()> m_dateTime;
    PuzzleProgress m_progress;
    bool m_isReady = false;
    Worker m_reader;
};

} // namespace lian

#pragma once

#include "players/EngineLease.h"
#include "study/Exercise.h"

#include <QTimer>

namespace lian {

/// Takes the player through a list of exercises: puzzles, or their own mistakes.
class DrillController : public QObject
{
    Q_OBJECT

public:
    enum class Status {
        Empty, ///< There are no exercises.
        Solving, ///< It is the player's move.
        Checking, ///< The player's stone is on the board, and the engine is thinking.
        Refused, ///< The stone is still there for a moment. It is then taken back.
        Solved,
        Revealed, ///< The answer is shown.
    };
    Q_ENUM(Status)

    /// `refusalTime` is how long a wrong stone stays. The controller starts suspended.
    explicit DrillController(SharedEngine &shared,
                             std::chrono::milliseconds refusalTime = std::chrono::milliseconds(900),
                             QObject *parent = nullptr);

    /// At the first exercise that is not solved, or else the first.
    void start(std::vector<Exercise> exercises);

    const std::vector<Exercise> &exercises() const { return m_exercises; }
    int count() const { return static_cast<int>(m_exercises.size()); }
    int solvedCount() const;
    int index() const { return m_index; }
    /// Precondition: the status is not Empty.
    const Exercise &exercise() const { return m_exercises[m_index]; }

    Status status() const { return m_status; }
    /// The board to show.
    const gomoku::GameState &state() const { return m_attempt.state; }
    /// The player's accepted moves since the exercise was begun.
    int movesMade() const { return m_attempt.movesMade; }
    /// The move that was last refused, until the player tries another.
    const std::optional<Point> &refusedMove() const { return m_attempt.refusedMove; }
    /// How the defender gets out after that move. Only a puzzle has one.
    const std::optional<Point> &refutation() const { return m_attempt.refutation; }
    const std::optional<Point> &hint() const { return m_attempt.hint; }
    bool isSeekingHint() const { return m_attempt.isSeekingHint; }
    /// While Revealed: the stones to number on state(), the player's first. Else empty.
    std::vector<Point> answer() const;

    bool canHint() const { return m_status == Status::Solving && !hint() && !isSeekingHint(); }
    bool canGoBack() const { return m_index > 0; }
    bool canGoOn() const { return m_index + 1 < count(); }

public slots:
    /// Taken while Solving or Refused.
    void play(lian::Point point);
    void requestHint();
    /// Returns to the exercise's start and shows the answer, which does not solve it.
    void showAnswer();
    void restart() { goTo(m_index); }
    void previous() { goTo(m_index - 1); }
    void next() { goTo(m_index + 1); }
    /// Ignored outside the list.
    void goTo(int index);
    /// Stops searching until resume().
    void suspend();
    void resume();

signals:
    void changed();
    /// A stone of either colour has been put on the board.
    void played(lian::Point point, lian::gomoku::Stone colour);
    void refused(lian::Point point);
    void foulDeclined(lian::Point point, lian::gomoku::Foul foul);
    /// Each time, even if it had been solved before.
    void solved(const lian::Exercise &exercise);

private:
    struct Attempt
    {
        gomoku::GameState state;
        gomoku::GameState beforeMove; ///< To return to, if the player's move is refused.
        int movesMade = 0;
        std::optional<Point> refusedMove;
        std::optional<Point> refutation;
        std::optional<Point> hint;
        bool isSeekingHint = false;
    };

    void enter(Status status);
    void think();
    void check();
    void seekHint();
    void onDefence(const review::Defence &defence);
    void place(Point point);
    void accept();
    void refuse(std::optional<Point> refutation = {});
    void takeBack();

    EngineLease m_lease;
    QTimer m_refusalTimer;
    bool m_isSuspended = true;
    std::vector<Exercise> m_exercises;
    int m_index = 0;
    Status m_status = Status::Empty;
    Attempt m_attempt;
};

} // namespace lian

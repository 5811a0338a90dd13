#pragma once

#include "players/EngineLease.h"
#include "review/Examiner.h"
#include "review/Idea.h"
#include "review/LineWalk.h"
#include "study/Drill.h"

namespace lian {

/// Takes the player through a drill: a lesson, puzzles, or their own mistakes.
class DrillController : public QObject
{
    Q_OBJECT

public:
    enum class Status {
        Empty, ///< There are no exercises.
        Posing, ///< The solver is working out what a problem from a file asks for.
        Unposed, ///< It found neither a win nor a defence.
        Solving, ///< It is the player's move.
        Checking, ///< The player's stone is on the board, and the solver is thinking.
        Refused, ///< The stone stays, with its refutation, until it is taken back.
        Solved,
        Revealed, ///< The answer is shown.
    };
    Q_ENUM(Status)

    struct Hint
    {
        review::HintStep step = review::HintStep::Idea;
        Point move;
    };

    /// `nodes` is the size of a search; see review::Examiner. The controller starts suspended.
    explicit DrillController(SharedEngine &shared, std::int64_t nodes, QObject *parent = nullptr);

    /// At the first exercise that is not solved, or else the first.
    void start(Drill drill);

    const Drill &drill() const { return m_drill; }
    int count() const { return static_cast<int>(m_drill.exercises.size()); }
    int solvedCount() const;
    int index() const { return m_index; }
    /// Precondition: the status is not Empty.
    const Exercise &exercise() const { return m_drill.exercises[m_index]; }
    /// The next one that has been neither solved nor given up on, going round from this one.
    std::optional<int> nextOpen() const;

    Status status() const { return m_status; }
    /// The board to show.
    const gomoku::GameState &state() const { return m_try.state; }
    /// The player's last stone, or the foul that they pointed to.
    const gomoku::Move &lastTry() const { return m_try.point; }
    /// What that stone made.
    review::Threat threatMade() const { return m_try.threat; }
    /// From state() on: the refutation while Refused, if there is one, or the answer while
    /// Revealed.
    const std::optional<review::LineWalk> &line() const { return m_try.line; }
    /// The refused move is proved to lose.
    bool isLost() const { return m_try.isLost; }
    const std::optional<Hint> &hint() const { return m_try.hint; }
    bool isSeekingHint() const { return m_try.isSeekingHint; }

    bool canHint() const;
    bool canShowAnswer() const;
    bool canGoBack() const { return m_index > 0; }
    bool canGoOn() const { return m_index + 1 < count(); }

public slots:
    /// Taken while Solving. While Refused it only takes the wrong stone back.
    void play(lian::Point point);
    void takeBack();
    /// Gives the next step of the hint.
    void requestHint();
    /// Returns to the exercise's start and shows the answer, which does not solve it.
    void showAnswer();
    void stepLine(int stones);
    void restart() { goTo(m_index); }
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
    /// The current exercise's first go is decided. Once for each, and before solved().
    void attempted(lian::Attempt attempt);
    /// The current exercise, each time. Both come before changed().
    void solved();

private:
    struct Try
    {
        gomoku::GameState state;
        gomoku::GameState beforeMove; ///< To return to, if the player's move is refused.
        gomoku::Move point;
        review::Threat threat = review::Threat::None;
        std::optional<review::LineWalk> line;
        bool isLost = false;
        std::optional<Hint> hint;
        bool isSeekingHint = false;
    };

    void enter(Status status);
    void think();
    /// Calls `job(examiner)` on the engine's thread.
    template <typename Job, typename Done>
    void ask(const Job &job, Done done);
    void onPosed(const std::optional<review::Puzzle> &puzzle);
    void onRuling(const review::Ruling &ruling);
    void place(Point point);
    void decide(Attempt attempt);

    EngineLease m_lease;
    std::int64_t m_nodes;
    bool m_isSuspended = true;
    Drill m_drill;
    int m_index = 0;
    Status m_status = Status::Empty;
    Try m_try;
};

} // namespace lian

#pragma once

#include "base/Stopwatch.h"
#include "play/History.h"
#include "play/LinkJobs.h"
#include "play/Removal.h"
#include "play/Status.h"
#include "play/Worker.h"
#include "storage/SavedLink.h"

namespace lian {

/// Runs a game of Link, and is the only writer of its state, history, selection and clock.
/// Dealing, shuffling and solving happen on worker threads.
class LinkController : public QObject
{
    Q_OBJECT

public:
    /// What the player has asked for, or been told, since the board last changed.
    enum class Activity {
        Choosing,
        AimingBomb,
        Shuffling,
        SeekingHint,
        SeekingSolution,
        SeekingWayBack,
        ShowingHint,
        ShowingSolution,
        ToldLost, ///< The board can no longer be cleared.
        ToldUnsure, ///< The solver could not tell in time.
        ToldNoShuffle, ///< The walls leave no room for a deal that can be cleared.
    };

    explicit LinkController(TimeSource now = awakeTime(), SolverBudget budget = {},
                            QObject *parent = nullptr);

    /// Answered by started() or dealFailed(). Until then, and on failure, the old game stands.
    void start(const LinkRecipe &recipe);
    /// The game is left paused.
    void restore(const SavedLink &saved);
    SavedLink snapshot() const;
    /// The player has had help with this deal before.
    void markAssisted();

    bool hasGame() const { return m_game.deal.board.width() > 0; }
    const LinkGame &game() const { return m_game; }
    const link::GameState &state() const { return m_history.current().state; }
    Status status() const;
    Activity activity() const { return m_activity; }
    /// There is something that a new game would throw away.
    bool isInProgress() const { return status() != Status::Over && m_history.lastIndex() > 0; }
    bool isDeadEnd() const { return m_isDeadEnd; }
    /// Empty while the solver is still at work on this position.
    std::optional<link::Verdict> verdict() const;

    std::optional<Point> selection() const { return m_selection; }
    const std::vector<Point> &twins() const { return m_twins; }
    std::optional<link::Move> hint() const;

    std::chrono::milliseconds playTime() const { return m_playTime.elapsed(); }
    /// Precondition: the game is timed.
    std::chrono::milliseconds timeLeft() const;
    int timeBonus() const;
    /// With the time bonus, once the board is clear.
    int score() const { return state().score() + timeBonus(); }

    bool canUndo() const { return isPlaying() && stepBeforeLastMove(); }
    bool canRedo() const { return isPlaying() && stepAfterNextMove(); }
    bool canHint() const;
    bool canShuffle() const;
    bool canBomb() const { return isPlaying() && state().items().bombs > 0; }
    bool canShowSolution() const { return isPlaying() && !m_isDeadEnd; }

public slots:
    /// Selects, deselects, matches or bombs, as a click on that cell should.
    void activate(lian::Point cell);
    void showTwins(lian::Point cell);
    /// Drops the selection, and gives up whatever was asked for.
    void dismiss();
    void restart();
    void undo();
    void redo();
    void requestHint();
    void shuffle();
    void toggleBomb();
    void toggleSolution();
    /// Plays the solution's next pair. A timer calls this while the solution is showing.
    void showNextMove();
    /// Undoes as far as the last position that is proved winnable.
    void goBackToWinnable();
    void setPaused(bool paused);
    void checkClock();

signals:
    /// Anything but the running clock may have changed.
    void changed();
    /// Something that belongs in a save has changed.
    void progressed();
    void clockChanged();

    void started();
    void dealFailed(const lian::link::DealError &error);
    void selected();
    void refused(lian::link::Move move);
    void removed(const lian::Removal &removal);
    void hinted();
    void shuffled();
    /// The board is in another position, with no move to show for it.
    void jumped();
    /// The player, and not Show Solution, has cleared the board.
    void won();
    void timedOut();

private:
    struct Step
    {
        link::GameState state{{}, {}, false, Random(0)};
        LinkAction action; ///< What led here.
        std::optional<link::Analysis> analysis;
    };

    void load(const SavedLink &saved, bool paused);
    void match(link::Move move);
    void commit(const LinkAction &action, link::Turn turn);
    void goTo(int step);
    void onBoardChanged();
    void setActivity(Activity activity);
    void analyse();
    void answerRequest();
    void publish();
    bool isPlaying() const { return status() == Status::Playing; }
    bool isMove(int step) const;
    std::optional<int> stepBeforeLastMove() const;
    std::optional<int> stepAfterNextMove() const;

    SolverBudget m_budget;
    LinkGame m_game;
    History<Step> m_history;
    Stopwatch m_playTime;
    QTimer m_solutionPace;
    Activity m_activity = Activity::Choosing;
    std::optional<Point> m_selection;
    std::vector<Point> m_twins;
    bool m_isPaused = false;
    bool m_isDeadEnd = false;
    bool m_isTimedOut = false;
    Worker m_dealer;
    Worker m_analyst; ///< Solves each position as it arises, so that a hint seldom has to wait.
    Worker m_errands; ///< Shuffles, and the way back.
};

} // namespace lian

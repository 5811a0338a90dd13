#pragma once

#include "base/Stopwatch.h"
#include "base/Worker.h"
#include "play/LinkController.h"
#include "play/LinkJobs.h"

#include <QUndoStack>

namespace lian {

/// Runs a Link match at this screen, with its items and undo history. Dealing, shuffling and
/// solving happen on worker threads.
class LocalLink : public LinkController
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
        ToldLifeSpent, ///< On a shuffle, in a marathon.
        ToldNoShuffle, ///< The walls leave no room for a deal that can be cleared.
    };

    /// The first level of the journey points out this many pairs, each with one turn more.
    static constexpr int lessonPairs = 3;
    /// A gentle game points out a pair after this long without a move.
    static constexpr std::chrono::seconds nudgeAfter{8};

    LocalLink(TimeSource now, SolverBudget budget);

    /// Answered by started() or dealFailed(). Until then, and on failure, the old game stands.
    void start(const LinkRecipe &recipe);
    /// The game is left paused.
    void restore(const SavedLink &saved) { load(saved, true); }
    SavedLink snapshot() const;
    /// The player has had help with this deal before.
    void markAssisted();
    /// Takes the clock out of the game in progress, for good.
    void makeGentle();

    const LinkMatch &match() const override { return m_match; }
    Seat seat() const override { return m_match.turn(); }
    QString nameOf(Seat seat) const override;
    Status status() const override;
    /// With the time bonus, once the board is clear, and with a marathon's earlier boards.
    int score() const override;
    std::optional<link::Move> hint() const override;
    std::optional<link::Move> suggestion() const override;
    bool isAiming() const override { return m_activity == Activity::AimingBomb; }
    std::optional<link::Solvability> solvability() const override;

    bool hasGame() const { return m_game.deal.board.width() > 0; }
    const LinkGame &game() const { return m_game; }
    /// A marathon has no undo, restart or solution, and spends a life on each dead end unasked.
    bool isMarathon() const { return m_game.recipe.run.has_value(); }
    /// The run as it goes on from this board. Precondition: it is a marathon's, and is cleared.
    link::Marathon runAfterThisBoard() const;
    Activity activity() const { return m_activity; }
    bool isShowingSolution() const { return m_activity == Activity::ShowingSolution; }
    /// There is something that a new game would throw away.
    bool isInProgress() const { return status() != Status::Over && m_undoStack.count() > 0; }
    bool isDeadEnd() const { return m_match.isDeadEnd(); }
    int timeBonus() const { return isShowingSolution() ? 0 : m_match.timeBonus(); }
    /// The time for the third star. Empty outside the journey, and in a gentle game.
    std::optional<std::chrono::seconds> par() const;
    bool isInLesson() const { return m_lesson.has_value(); }
    /// What the cleared board earns in the journey.
    int stars() const;

    bool canUndo() const { return takesClicks() && !isMarathon() && m_match.stepBeforeLastMove(); }
    bool canRedo() const { return takesClicks() && nextMove(); }
    // The name of the move to undo or redo. Precondition: canUndo() or canRedo().
    QString undoText() const { return nameAt(*m_match.stepBeforeLastMove()); }
    QString redoText() const { return nameAt(*nextMove()); }
    bool canHint() const;
    bool canShuffle() const;
    bool canBomb() const { return takesClicks() && state().items().bombs > 0; }
    bool canShowSolution() const
    {
        return takesClicks() && m_match.isSolo() && !isMarathon() && !isDeadEnd();
    }

    /// Also drops the bomb on that cell, if one is being aimed.
    void activate(Point cell) override;
    void dismiss() override;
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
    /// Something that belongs in a save has changed.
    void progressed();
    /// Another game is about to take the place of this one.
    void leaving();
    void started();
    void dealFailed(const lian::link::DealError &error);
    /// The player, and not Show Solution, has won.
    void won();
    /// The game is lost, or one that was begun has been given up for the same level.
    void failed();

protected:
    std::chrono::milliseconds clock() const override { return m_clock.elapsed(); }
    bool takesClicks() const override { return status() == Status::Playing; }
    void submit(link::Pair pair) override { play(pair); }

private:
    class Play;

    void load(const SavedLink &saved, bool paused);
    void play(const link::Action &action);
    void goTo(int step);
    void onStepChanged();
    void setActivity(Activity activity);
    void analyse();
    void answerRequest();
    void publish();
    const link::Action &actionAt(int step) const;
    QString nameAt(int step) const;
    /// The step that Redo's move starts from. Hints on the way are spent again.
    std::optional<int> nextMove() const;

    SolverBudget m_budget;
    LinkGame m_game;
    LinkMatch m_match;
    QUndoStack m_undoStack;
    std::map<int, link::Analysis> m_analyses; ///< By step.
    Stopwatch m_clock;
    QTimer m_solutionPace;
    Activity m_activity = Activity::Choosing;
    bool m_isPaused = false;
    std::optional<link::Move> m_lesson;
    std::chrono::milliseconds m_lastStepAt{};
    bool m_isNudging = false;
    Worker m_dealer;
    Worker m_analyst; ///< Solves each position as it arises, so that a hint seldom has to wait.
    Worker m_errands; ///< Runs shuffles and goBackToWinnable().
};

} // namespace lian

#pragma once

#include "base/Stopwatch.h"
#include "core/Random.h"
#include "play/History.h"
#include "play/Player.h"
#include "play/Status.h"
#include "storage/SavedGomoku.h"

#include <functional>
#include <memory>

namespace lian {

/// Runs a Gomoku game, and is the only writer of its state, history and clocks.
class GomokuController : public QObject
{
    Q_OBJECT

public:
    using PlayerFactory =
        std::function<std::unique_ptr<Player>(const PlayerSpec &, const GomokuOptions &)>;

    /// `adviser` is asked for hints: its answer is shown and not played.
    GomokuController(PlayerFactory makePlayer, std::unique_ptr<Player> adviser,
                     TimeSource now = awakeTime(), QObject *parent = nullptr);

    void start(const GomokuOptions &options, std::uint64_t seed);
    /// Plays on from a position, which has the game's rules. Its moves cannot be taken back.
    /// Precondition: its opening is free.
    void startFrom(const gomoku::GameState &position, GomokuOptions options, std::uint64_t seed);
    /// The same players again, from the same position.
    void restart(std::uint64_t seed);
    /// The game is left paused.
    void restore(SavedGomoku saved);
    SavedGomoku snapshot() const;

    const GomokuGame &game() const { return m_game; }
    const GomokuOptions &options() const { return m_game.options; }
    const gomoku::GameState &state() const { return m_history.current().state; }
    gomoku::NodeId node() const { return m_history.current().node; }
    /// How many actions have led to the present position.
    int stepNumber() const { return m_history.index(); }
    Revision revision() const { return m_revision; }
    Player &player(gomoku::Seat seat) const { return *m_players[seat]; }
    Status status() const;
    /// There is something that a new game would throw away.
    bool isInProgress() const;
    /// It began on an empty board, and not from a position.
    bool isWholeGame() const
    {
        return m_history.at(m_game.givenMoves).state.board() == gomoku::Board(options().rules.size);
    }
    /// It is the turn of someone at this screen.
    bool awaitsInput() const;
    std::chrono::milliseconds timeLeft(gomoku::Seat seat) const;

    const std::optional<gomoku::Action> &hint() const { return m_hint; }
    bool isSeekingHint() const { return m_isSeekingHint; }
    /// Why the seat to act cannot go on, until retry(); else empty.
    const QString &failure() const { return m_failure; }

    std::optional<int> takeBacksLeft() const;
    bool canTakeBack() const;
    bool canRedo() const;
    bool canHint() const { return awaitsInput() && !m_isSeekingHint; }
    bool canResign() const;

public slots:
    /// From the screen. Ignored unless it is awaited.
    void submit(const lian::gomoku::Action &action);
    /// Proposes to return to the last decision that was made at this screen.
    void takeBack();
    void redo();
    void requestHint();
    void resign();
    void setPaused(bool paused);
    void retry();
    /// Gives the seat whose player has failed to another.
    void substitute(const lian::PlayerSpec &player);
    void checkClocks();

signals:
    /// Anything but the running clocks may have changed.
    void changed();
    void clocksChanged();
    /// A new action has been taken; not emitted for Redo.
    void played(lian::gomoku::Seat seat, const lian::gomoku::Action &action);
    /// A click on a forbidden point was declined.
    void foulDeclined(lian::Point point, lian::gomoku::Foul foul);
    /// The game has ended for the first time. After a take-back it may end again, uncounted.
    void concluded();

private:
    void load(SavedGomoku saved, bool paused);
    void seatPlayers();
    void onActed(Revision revision, const gomoku::Action &action);
    void onFailed(Revision revision, const QString &reason);
    void onTakeBackApproved(gomoku::Seat asker, Revision revision);
    void apply(gomoku::Seat seat, const gomoku::Action &action);
    void goTo(int step);
    void advance();
    Turn nextTurn();
    bool isOutOfTime() const;
    bool isAtScreen(gomoku::Seat seat) const;
    std::optional<int> lastStepWhere(const std::function<bool(gomoku::Seat)> &isToAct) const;
    std::optional<int> lastDecisionAtScreen() const;

    PlayerFactory m_makePlayer;
    std::unique_ptr<Player> m_adviser;
    PerSeat<std::unique_ptr<Player>> m_players;
    GomokuGame m_game;
    History<GomokuStep> m_history;
    Stopwatch m_thinkingTime;
    Random m_random{0};
    Revision m_revision{};
    bool m_isPaused = true;
    bool m_isSeekingHint = false;
    std::optional<gomoku::Action> m_hint;
    QString m_failure;
};

} // namespace lian

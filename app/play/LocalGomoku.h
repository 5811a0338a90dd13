#pragma once

#include "base/Stopwatch.h"
#include "play/GomokuController.h"
#include "players/Player.h"
#include "storage/SavedGomoku.h"

#include <QUndoStack>

namespace lian {

/// Runs a Gomoku match at this computer: asks each player in turn, and keeps the undo history.
class LocalGomoku : public GomokuController
{
    Q_OBJECT

public:
    using PlayerFactory =
        std::function<std::unique_ptr<Player>(const PlayerSpec &, const GomokuOptions &)>;

    /// `adviser` is asked for hints: its answer is shown and not played.
    LocalGomoku(PlayerFactory makePlayer, std::unique_ptr<Player> adviser, TimeSource now);

    void start(const GomokuOptions &options, std::uint64_t seed);
    /// Plays on from a position, which has the game's rules. Its moves cannot be taken back.
    /// Precondition: its opening is free.
    void startFrom(const gomoku::GameState &position, GomokuOptions options, std::uint64_t seed);
    /// The same players again, from the same position.
    void restart(const GomokuOptions &options, std::uint64_t seed)
    {
        startFrom(m_game.position, options, seed);
    }
    /// The game is left paused.
    void restore(const SavedGomoku &saved) { load(saved, true); }
    SavedGomoku snapshot() const;

    const GomokuMatch &match() const override { return m_match; }
    PerSeat<PlayerSpec> players() const override { return options().players; }
    Status status() const override;
    std::uint64_t key() const override { return m_game.seed; }
    const GomokuGame &game() const { return m_game; }
    const GomokuOptions &options() const { return m_game.options; }
    bool hasBegun() const { return m_undoStack.count() > 0; }
    /// There is something that a new game would throw away.
    bool isInProgress() const { return hasBegun() && !state().isOver(); }
    /// It began on an empty board, and not from a position.
    bool isWholeGame() const
    {
        return m_game.position.board() == gomoku::Board(options().rules.size);
    }

    std::optional<gomoku::Action> hint() const override { return m_hint; }
    bool isSeekingHint() const override { return m_isSeekingHint; }
    bool punishesFouls() const override { return options().punishesFouls(); }
    bool isAssisted() const override { return m_game.help() != Help::None; }
    /// For help that was had elsewhere.
    void countHint();
    void markCoached() { m_game.isCoached = true; }
    /// Why the seat to act cannot go on, until retry(); else empty.
    const QString &failure() const { return m_failure; }

    std::optional<int> takeBacksLeft() const override;
    bool canTakeBack() const override;
    bool canRedo() const { return status() == Status::Playing && m_undoStack.canRedo(); }
    bool canHint() const { return awaitsInput() && !m_isSeekingHint; }
    bool canResign() const override;
    QString undoText() const override { return nameOf(playAt(*lastDecisionAtScreen()).action); }
    QString redoText() const { return nameOf(playAt(m_undoStack.index()).action); }

    void takeBack() override;
    void redo();
    void requestHint();
    void resign() override;
    void setPaused(bool paused);
    void retry();
    /// Gives the seat whose player has failed to another.
    void substitute(const PlayerSpec &player);
    void checkClocks();

signals:
    /// The game has ended for the first time. After a take-back it may end again, uncounted.
    void concluded();

protected:
    std::chrono::milliseconds clock() const override { return m_clock.elapsed(); }
    gomoku::Record record() const override { return recordOf(m_game.tree, m_node, state()); }
    void act(const gomoku::Action &action) override { onActed(m_revision, action); }

private:
    class Play;

    void load(const SavedGomoku &saved, bool paused);
    void seatPlayers();
    void onActed(Revision revision, const gomoku::Action &action);
    void play(const gomoku::Action &action);
    void goTo(int step);
    void advance();
    Prompt nextPrompt();
    const TimedAction &playAt(int step) const;
    bool isAtScreen(Seat seat) const { return options().players[seat].isPerson(); }
    std::optional<int> lastDecisionAtScreen() const;

    PlayerFactory m_makePlayer;
    std::unique_ptr<Player> m_adviser;
    PerSeat<std::unique_ptr<Player>> m_players; ///< Null for a person at this screen.
    GomokuGame m_game;
    GomokuMatch m_match;
    gomoku::NodeId m_node = gomoku::NodeId::Root;
    QUndoStack m_undoStack;
    Stopwatch m_clock;
    Random m_random{0};
    Revision m_revision{};
    bool m_isPaused = true;
    bool m_isSeekingHint = false;
    std::optional<gomoku::Action> m_hint;
    QString m_failure;
};

} // namespace lian

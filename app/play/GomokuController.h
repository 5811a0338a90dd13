#pragma once

#include "play/Status.h"
#include "storage/ArchivedGame.h"

#include <QObject>

namespace lian {

/// The page's interface to a Gomoku match, whether it is run here or in a room.
class GomokuController : public QObject
{
    Q_OBJECT

public:
    virtual const GomokuMatch &match() const = 0;
    virtual PerSeat<PlayerSpec> players() const = 0;
    virtual Status status() const { return state().isOver() ? Status::Over : Status::Playing; }
    const gomoku::GameState &state() const { return match().state(); }
    /// It is the turn of someone at this screen.
    bool awaitsInput() const;
    /// Empty without clocks.
    std::optional<std::chrono::milliseconds> timeLeft(Seat seat) const
    {
        return match().timeLeft(seat, clock());
    }

    virtual std::optional<gomoku::Action> hint() const { return std::nullopt; }
    virtual bool isSeekingHint() const { return false; }
    virtual bool punishesFouls() const { return false; }
    /// There has been a hint, a take-back or a word from the coach.
    virtual bool isAssisted() const { return false; }
    /// Empty if there is no limit.
    virtual std::optional<int> takeBacksLeft() const = 0;
    virtual bool canTakeBack() const = 0;
    virtual bool canResign() const = 0;
    /// The move that takeBack() would return to, in a word. Precondition: canTakeBack().
    virtual QString undoText() const = 0;

    gomoku::OpeningLog opening() const;
    /// The game so far, for the history, a review or a file.
    ArchivedGame archived(const QDateTime &now) const;
    /// Stays the same for the whole game; see GameArchive::add().
    virtual std::uint64_t key() const = 0;

    /// From the screen. Ignored unless it is awaited.
    void submit(const gomoku::Action &action);
    /// Returns, or asks to return, to the last decision that was made at this screen.
    virtual void takeBack() = 0;
    virtual void resign() = 0;

signals:
    /// Anything but the running clocks may have changed.
    void changed();
    void clocksChanged();
    /// Emitted for a new action, but not for Redo. Comes before changed().
    void happened(const lian::Effects &effects);
    /// The game has reached its end, perhaps not for the first time.
    void ended();
    /// A click on a forbidden point was declined.
    void foulDeclined(lian::Point point, lian::gomoku::Foul foul);

protected:
    /// The reading of the clock that the match is given.
    virtual std::chrono::milliseconds clock() const = 0;
    virtual gomoku::Record record() const = 0;
    virtual void act(const gomoku::Action &action) = 0;
    /// "h8", or the word for an action that is no stone.
    QString nameOf(const gomoku::Action &action) const;
};

} // namespace lian

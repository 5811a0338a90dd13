#pragma once

#include "link/Solver.h"
#include "match/BattleMatch.h"
#include "play/Status.h"

#include <QObject>

namespace lian {

/// The page's interface to one seat of a Link match, whether it is run here or in a room. It turns
/// clicks into pairs.
class LinkController : public QObject
{
    Q_OBJECT

public:
    virtual const LinkMatch &match() const = 0;
    /// Null unless the match is the race within one.
    virtual const BattleMatch *battle() const { return nullptr; }
    virtual Seat seat() const { return Seat::First; }
    /// The seat is somebody else's, and nobody at this screen plays.
    virtual bool isWatching() const { return false; }
    /// The name of the rival in that seat.
    virtual QString nameOf(Seat) const { return {}; }
    /// Its picture among the animals, if it has one.
    virtual std::optional<int> portraitOf(Seat) const { return std::nullopt; }
    /// In a room, only once it is confirmed.
    virtual std::optional<LinkMatch::Outcome> outcome() const { return match().outcome(); }
    virtual Status status() const { return outcome() ? Status::Over : Status::Playing; }
    /// This seat, or its team.
    bool hasWon() const;
    bool isTeamMate(Seat other) const
    {
        return battle() && !isWatching() && other != seat() && battle()->areAllies(other, seat());
    }
    /// As it is to be drawn, with what an attack has done to it.
    link::Cell shownCell(Seat owner, Point cell) const;
    const link::GameState &state() const { return match().state(seat()); }
    virtual int score() const { return match().score(seat()); }
    std::chrono::milliseconds playTime() const { return match().playTime(clock()); }
    /// Empty without a limit.
    std::optional<std::chrono::milliseconds> timeLeft() const { return timeLeftOf(seat()); }
    std::optional<std::chrono::milliseconds> timeLeftOf(Seat owner) const;

    std::optional<Point> selection() const { return m_selection; }
    const std::vector<Point> &twins() const { return m_twins; }
    /// The last click chose a twin that no path reached, and that tile is now selected.
    bool wasRefused() const { return m_wasRefused && m_selection; }
    /// The last click was on ice.
    bool hasMetIce() const { return m_hasMetIce; }
    /// The way between those two that has the fewest turns, if there is any.
    const link::Path &detour() const { return m_detour; }
    virtual std::optional<link::Move> hint() const { return std::nullopt; }
    /// A pair that is pointed out unasked, and for nothing.
    virtual std::optional<link::Move> suggestion() const { return std::nullopt; }
    virtual bool isAiming() const { return false; }
    /// Empty while no solver has spoken about this position.
    virtual std::optional<link::Solvability> solvability() const { return std::nullopt; }

    /// Selects, deselects or links, as a click on that cell should.
    virtual void activate(Point cell);
    /// Marks the tiles like that one. Asking again unmarks them.
    void showTwins(Point cell);
    /// Drops the selection, and gives up whatever was asked for.
    virtual void dismiss();

signals:
    /// Anything but the running clock may have changed.
    void changed();
    void clockChanged();
    void selected();
    void metIce(lian::Point cell);
    void refused(lian::link::Move move);
    /// Emitted for a new action, but not for Redo. Comes before changed().
    void happened(const lian::Effects &effects);
    /// The board is in another position, with no move to show for it. Comes before changed().
    void jumped();

protected:
    /// The reading of the clock that the match is given.
    virtual std::chrono::milliseconds clock() const = 0;
    virtual bool takesClicks() const = 0;
    /// Precondition: the rules allow it.
    virtual void submit(link::Pair pair) = 0;
    void clearMarks();

private:
    std::optional<Point> m_selection;
    std::vector<Point> m_twins;
    bool m_wasRefused = false;
    bool m_hasMetIce = false;
    link::Path m_detour;
};

} // namespace lian

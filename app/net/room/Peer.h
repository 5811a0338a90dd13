#pragma once

#include "base/Stopwatch.h"
#include "net/room/SavedRoom.h"

namespace lian::net {

/// Someone in a room. They keep their place when a connection is lost, and change seats at a
/// rematch.
struct Participant
{
    QString name;
    Seat seat = Seat::First;
};

/// This end of a room. It knows no sockets and keeps no timer: its owner calls tick().
class Peer : public QObject
{
    Q_OBJECT

public:
    enum class Stage {
        Waiting, ///< For a guest to come, or for the host to answer.
        Offered, ///< The guest has the terms, and has not accepted them yet.
        Playing,
        Reconnecting,
        Ended,
    };

    /// How long an opponent who has gone is waited for, before isAbandoned().
    static constexpr std::chrono::minutes longestAbsence{1};

    Role role() const { return m_saved.role; }
    Participant self() const { return {m_saved.name, seatOf(role())}; }
    Participant opponent() const { return {m_saved.opponent, seatOf(opposite(role()))}; }
    Stage stage() const { return m_stage; }
    const SavedRoom &saved() const { return m_saved; }
    /// Why the room closed, or why the last connection ended.
    const std::optional<Bye> &farewell() const { return m_farewell; }

    /// The game as the host has confirmed it. Empty until it begins.
    const std::optional<Match> &match() const { return m_match; }
    /// The same, and in a race this player's pairs that are still on their way.
    /// Precondition: there is a match.
    virtual const Match &shownMatch() const { return *m_match; }
    /// The game's clock. Precondition: there is a match.
    std::chrono::milliseconds clock() const { return m_match->clockAt(m_clock.elapsed()); }

    /// Whether actions are being taken. In a race they are even while the connection is down.
    bool isLive() const;
    bool mayResign() const { return m_stage == Stage::Playing && !m_match->isOver(); }
    bool mayPropose(Proposal proposal) const
    {
        return m_stage == Stage::Playing && m_match->mayPropose(self().seat, proposal);
    }
    /// The game is not over, and the opponent has been gone for too long. It goes on if they come
    /// back, but meanwhile the player may callOff().
    bool isAbandoned() const { return m_isAbandoned && !m_match->isOver(); }

    /// It is abandoned, and this player stayed: they neither quit nor were dropped for silence.
    bool canClaimWin() const { return isAbandoned() && m_hasStayed; }

    /// Ignored unless the rules allow it now.
    virtual void submit(const MatchAction &action) = 0;
    /// Resigns if a game is on, and tells the other end.
    virtual void leave() = 0;
    /// Ignored unless canClaimWin().
    virtual void claimWin() = 0;
    /// Ends the match with no result, if isAbandoned().
    void callOff();
    virtual void tick() = 0;

signals:
    void changed();
    /// The match has been replaced: a new round, or the host's after a reconnection.
    void matchLoaded();
    /// Once for each event, and for a racer's own pair when it is played. Comes before changed().
    void happened(const lian::Effects &effects);

protected:
    Peer(SavedRoom saved, Stage stage, TimeSource now);

    Seat seatOf(Role role) const { return m_saved.round.seatOf(role); }
    bool isRace() const { return m_saved.round.terms.contest == Contest::LinkRace; }
    void setStage(Stage stage);
    /// For tick() to call.
    void checkAbsence();

    SavedRoom m_saved;
    TimeSource m_now;
    Stopwatch m_clock;
    std::optional<Match> m_match;
    std::optional<Bye> m_farewell;

private:
    void noteLostConnection();

    Stage m_stage;
    std::chrono::milliseconds m_stageSince;
    bool m_isAbandoned = false;
    bool m_hasStayed;
};

} // namespace lian::net

#pragma once

#include "base/Stopwatch.h"
#include "net/protocol/Connection.h"
#include "net/room/Lookahead.h"
#include "net/room/Ticket.h"

namespace lian::net {

/// One member's end of a room, even if the room runs in their own window. It asks the room for
/// each action, and checks every event that comes back. It knows no sockets and keeps no timer: its
/// owner calls tick().
class Guest : public QObject
{
    Q_OBJECT

public:
    enum class Stage {
        Dialling,
        Checking, ///< The player is to compare the ticket's fingerprint with the host's screen.
        Inside,
        Reconnecting,
        Ended,
    };

    using Dial = std::function<std::unique_ptr<Wire>(const Ticket &ticket)>;

    struct Arrival
    {
        bool isReturning = false; ///< To a game that was under way. It dials until it gets through.
        std::optional<Terms> founding; ///< Of the room that the server is to make.
        /// Whoever answers may be an impostor, and is told nothing before trustHost().
        bool checksHost = false;
    };

    static constexpr int mostRemarks = 100;

    Guest(Ticket ticket, Arrival arrival, Dial dial, TimeSource now);

    Stage stage() const { return m_stage; }
    const Ticket &ticket() const { return m_ticket; }
    /// The server has yet to make the room.
    bool isFounding() const { return m_arrival.founding.has_value(); }
    /// Why the last connection ended.
    const std::optional<Bye> &farewell() const { return m_farewell; }

    /// Empty until it has been inside.
    const std::optional<Lobby> &lobby() const { return m_lobby; }
    /// Precondition: there is a lobby.
    const Member &self() const { return *m_lobby->find(m_self); }
    bool isOwner() const { return m_lobby && m_lobby->owner == m_self; }
    /// The latest, the oldest first.
    const std::deque<Remark> &remarks() const { return m_remarks; }

    /// The latest round's game, as the room has confirmed it.
    const std::optional<Match> &match() const { return m_match; }
    bool isGameUnderWay() const { return m_match && !m_match->isOver(); }
    /// In that round. Empty for a spectator.
    std::optional<Seat> seat() const { return m_match ? m_round.seatOf(m_self) : std::nullopt; }

    // Precondition for these four: there is a match.
    const Round &round() const { return m_round; }
    /// With this player's actions that are still on their way.
    const Match &shownMatch() const
    {
        return m_lookahead.match() ? *m_lookahead.match() : *m_match;
    }
    std::chrono::milliseconds clock() const { return m_match->clockAt(m_clock.elapsed()); }
    Attendance attendanceOf(Seat seat) const;

    /// Until a battle begins.
    int secondsToGo() const;
    /// In a game for two that is under way, a player for whom the clock has been stopped.
    std::optional<Seat> absentee() const;
    /// Whether moves are being taken. In a race they are even while a connection is down.
    bool isLive() const;
    bool mayResign() const;
    bool mayPropose(Proposal proposal) const;
    /// Leaving now would end the game with no result.
    bool canCallOff() const;
    /// The room runs in the opponent's window, which has been gone for longestAbsence while this
    /// player stayed.
    bool canClaimWin() const;

    /// Ignored unless it is checking.
    void trustHost();
    /// Ignored unless the rules allow it now.
    void submit(const MatchAction &action);
    /// Unchecked. A battle's computers are played through this.
    void request(Seat seat, const MatchAction &action);
    void setReady(bool isReady);
    /// A Sit, SetTerms, Remove or Remark. Ignored unless it is inside.
    void ask(const Message &message);
    /// Ignored unless canClaimWin().
    void claimWin();
    /// Gives up a game that is on, or calls it off, and tells the room.
    void leave();
    void tick();

signals:
    void changed();
    /// The match has been replaced: a new round, or the room's after a reconnection.
    void matchLoaded();
    /// Once for each event, and for an action that is shown ahead of it. Comes before changed().
    void happened(const lian::Effects &effects);
    void heard(const lian::net::Remark &remark);

private:
    /// A round whose events are still coming. The lobby follows the last of them.
    struct Loading
    {
        Round round;
        Match match;
    };

    bool isRace() const { return m_match && m_round.terms.contest == Contest::LinkRace; }
    Stage firstStage() const;
    void dial();
    void onHostIdentified(const QByteArray &fingerprint);
    /// False if it is against the protocol or the rules.
    bool onMessage(const Message &message);
    bool onEvent(const Event &event);
    bool onLobby(const LobbyNews &news);
    void onEnded(Bye bye);
    void setStage(Stage stage);
    void endLocally(Seat loser);

    Ticket m_ticket;
    Arrival m_arrival;
    Dial m_dial;
    TimeSource m_now;
    std::unique_ptr<Connection> m_connection;
    Stage m_stage;
    std::chrono::milliseconds m_stageSince;
    std::optional<Bye> m_farewell;
    bool m_hasStayed = false; ///< It neither quit nor was dropped for silence.
    bool m_isAbandoned = false; ///< It has been reconnecting for longestAbsence.

    std::optional<Lobby> m_lobby;
    MemberId m_self = MemberId::None; ///< In that lobby.
    MemberId m_welcomedAs = MemberId::None; ///< In the next.
    std::deque<Remark> m_remarks;
    std::optional<Loading> m_loading;
    Round m_round;
    std::optional<Match> m_match;
    Lookahead m_lookahead;
    Stopwatch m_clock;
};

} // namespace lian::net

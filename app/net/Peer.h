#pragma once

#include "base/Stopwatch.h"
#include "net/SavedMatch.h"
#include "net/Table.h"

namespace lian::net {

/// This end of a match. It knows no sockets and keeps no timer: its owner calls tick().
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

    Side side() const { return m_match.side; }
    Stage stage() const { return m_stage; }
    const SavedMatch &match() const { return m_match; }
    /// Why the match ended, or why the connection last did.
    const std::optional<Bye> &farewell() const { return m_farewell; }

    /// The game as the host has confirmed it. Empty until it begins.
    const std::optional<Table> &table() const { return m_table; }
    /// The same, and in a race this player's pairs that are still on their way.
    /// Precondition: there is a table.
    virtual const Table &shownTable() const { return *m_table; }
    /// The game's clock. Precondition: there is a table.
    std::chrono::milliseconds clock() const { return m_table->clockAt(m_clock.elapsed()); }

    /// Whether deeds are being taken. In a race they are even while the connection is down.
    bool isLive() const;
    /// The game is not over, and the opponent has been gone for too long. It goes on if they come
    /// back, but meanwhile the player may callOff().
    bool isAbandoned() const { return m_isAbandoned && !m_table->verdict(); }

    /// It is abandoned, and this player stayed: they neither quit nor were dropped for silence.
    bool canClaimWin() const { return isAbandoned() && m_hasStayed; }

    /// Ignored unless the rules allow it now.
    virtual void submit(const Deed &deed) = 0;
    /// Resigns if a game is on, and tells the other side.
    virtual void leave() = 0;
    /// Ignored unless canClaimWin().
    virtual void claimWin() = 0;
    /// Ends the match with no result, if isAbandoned().
    void callOff();
    virtual void tick() = 0;

signals:
    void changed();
    /// The table has been replaced: a new round, or the host's after a reconnection.
    void tableLoaded();
    /// The table has taken one more event.
    void happened(const lian::net::Event &event);
    /// That side's pair has just gone from shownTable(). Comes before changed().
    void linked(lian::net::Side by);

protected:
    Peer(SavedMatch match, Stage stage, TimeSource now);

    void setStage(Stage stage);
    /// For tick() to call.
    void checkAbsence();

    SavedMatch m_match;
    TimeSource m_now;
    Stopwatch m_clock;
    std::optional<Table> m_table;
    std::optional<Bye> m_farewell;

private:
    void noteLostConnection();

    Stage m_stage;
    std::chrono::milliseconds m_stageSince;
    bool m_isAbandoned = false;
    bool m_hasStayed;
};

} // namespace lian::net

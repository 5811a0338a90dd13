#pragma once

#include "net/room/Referee.h"
#include "net/room/Roll.h"
#include "net/room/RoomState.h"

namespace lian::net {

using SeedSource = std::function<std::uint64_t()>;

/// Seats its members, starts their rounds, and puts their actions in order. It is the same in a
/// player's window and in a server. It knows no sockets and keeps no timer: its owner calls tick().
class Room : public QObject
{
    Q_OBJECT

public:
    /// In a timed game for two the clock stops for a player's absences, but only for this long in
    /// all.
    static constexpr std::chrono::minutes longestWaitInAll{5};

    /// Precondition: the state's events are legal.
    Room(RoomState state, TimeSource now, SeedSource newSeed);

    const RoomState &state() const { return m_state; }
    bool isGameUnderWay() const { return m_referee && !m_referee->match().isOver(); }
    /// Precondition: the state has a round.
    const Match &match() const { return m_referee->match(); }
    bool isAnybodyPresent() const { return m_roll.isAnybodyPresent(); }

    /// For a caller with the code or a member's token. False if the room is full. The connection
    /// must live until it has ended, or as long as the room.
    [[nodiscard]] bool admit(Connection &connection, const Hello &hello);
    /// For good. They give up a game that is on, or call it off if their opponent is excused.
    void dismiss(MemberId id, Reason reason);
    /// The room goes on, but its members hear nothing more until this hold and every earlier one
    /// are released. So a change can reach the disk before anybody has seen it.
    void holdNews() { m_roll.hold(); }
    /// Ends the earliest hold.
    void releaseNews() { m_roll.release(); }
    void tick();

signals:
    // Each comes before any member is told, so that what they have seen can be saved first.
    /// Something other than the events, the clock or who is present.
    void changed();
    void eventAdded();

private:
    bool makeRoom();
    bool isAbsentSpectator(const Member &member) const;
    void attach(MemberId id, Connection &connection);
    void detach(MemberId id, Reason reason);
    void forget(MemberId id);
    void onEnded(MemberId id, Reason reason);
    /// False if it is against the protocol.
    bool onMessage(MemberId id, const Message &message);
    bool onLobbyWish(Member &member, const Message &message);
    bool onRequest(MemberId id, const Request &request);
    void remove(const Remove &order);

    std::optional<Seat> seatOf(MemberId id) const;
    Lobby lobbyNow() const;
    void checkForfeits();
    void freeDesertedPlaces();
    void checkClock();
    bool commit(Seat seat, const MatchAction &action);
    void score();
    bool isEverybodyReady() const;
    void takeUpRound();

    /// Begins a round if all are ready, and saves and publishes the lobby.
    void update();
    void publishLobby();
    Ping ping();

    RoomState m_state;
    TimeSource m_now;
    SeedSource m_newSeed;
    Roll m_roll;
    std::optional<Referee> m_referee; ///< While the state has a round.
    QByteArray m_transcript; ///< That round and its events, as they are sent.
    /// Each change goes to every member, so a room has a limit besides each member's own.
    RateLimiter m_lobbyWishes{2 * Lobby::maxMembers, std::chrono::milliseconds(100)};
};

} // namespace lian::net

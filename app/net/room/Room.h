#pragma once

#include "net/room/Referee.h"
#include "net/room/RoomState.h"

namespace lian::net {

using SeedSource = std::function<std::uint64_t()>;

/// Seats its members, starts their rounds, and puts their actions in order. It is the same in a
/// player's window and in a server. It knows no sockets and keeps no timer: its owner calls tick().
class Room : public QObject
{
    Q_OBJECT

public:
    /// Precondition: the state's events are legal.
    Room(RoomState state, TimeSource now, SeedSource newSeed);

    const RoomState &state() const { return m_state; }
    bool isGameUnderWay() const { return m_referee && !m_referee->match().isOver(); }
    /// Precondition: the state has a round.
    const Match &match() const { return m_referee->match(); }
    bool isAnybodyPresent() const;

    /// For a caller with the code or a member's token. False if the room is full. The connection
    /// must live until it has ended, or as long as the room.
    [[nodiscard]] bool admit(Connection &connection, const Hello &hello);
    /// For good. They give up a game that is on, or call it off if their opponent is excused.
    void dismiss(MemberId id, Reason reason);
    void tick();

signals:
    // Each comes before any member is told, so that what they have seen can be saved first.
    /// Something other than the events, the clock or who is present.
    void changed();
    void eventAdded();

private:
    struct Presence
    {
        Connection *connection = nullptr;
        std::chrono::milliseconds since{}; ///< They have been there, or away.
        std::int64_t order = 0; ///< Of that moment, among the comings and goings.
        RateLimiter chatter{20, std::chrono::milliseconds(500)}; ///< For all but moves and pings.
    };

    bool makeRoom();
    void attach(MemberId id, Connection &connection);
    void detach(MemberId id, Reason reason);
    void forget(MemberId id);
    void onEnded(MemberId id, Reason reason);
    /// False if it is against the protocol.
    bool onMessage(MemberId id, const Message &message);
    bool onChatter(MemberId id, const Message &message);
    bool onRequest(MemberId id, const Request &request);
    void sit(Member &member, std::optional<int> place);
    void setTerms(const Terms &terms);
    void remove(const Remove &order);

    std::optional<Seat> seatOf(MemberId id) const;
    Attendance attendanceOf(MemberId id) const;
    void checkAbsences();
    void checkClock();
    bool commit(Seat seat, const MatchAction &action);
    void giveUp(Seat seat);
    void score();
    bool isEverybodyReady() const;
    void beginRound();

    /// Begins a round if all are ready, and saves and publishes the lobby.
    void update();
    void publishLobby();
    void broadcast(const Message &message);
    Ping ping();

    RoomState m_state;
    TimeSource m_now;
    SeedSource m_newSeed;
    std::optional<Referee> m_referee; ///< While the state has a round.
    std::map<MemberId, Presence> m_presences; ///< Of every member.
    std::int64_t m_comingsAndGoings = 0;
};

} // namespace lian::net

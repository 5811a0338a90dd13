#pragma once

#include "net/room/Room.h"

#include <list>

namespace lian::net {

/// What a hub takes on. Past a limit it refuses. An "origin" is an address that callers share.
struct HubLimits
{
    int rooms = 2000;
    int roomsPerOrigin = 16;
    int members = 4000; ///< That are connected.
    int membersPerOrigin = 64;
    /// Callers that have not been admitted yet. The oldest makes way, so that a crowd of them
    /// cannot keep a member out.
    int strangers = 256;
    int strangersPerOrigin = 16;
    int callsPerOrigin = 100; ///< At once, and then ten a second.
};

/// Takes callers, checks what they know, and hands them to their rooms. A server has many rooms,
/// and founds them on request. A player's window has one, whose name is empty.
class Hub : public QObject
{
    Q_OBJECT

public:
    /// With nobody connected, a room is kept this long.
    static constexpr std::chrono::hours idleLife{24};
    static constexpr std::chrono::days unfinishedLife{7};

    /// Of a short code, for each origin.
    static constexpr int guessBurst = 5;
    static constexpr std::chrono::seconds guessInterval{10};

    Hub(HubLimits limits, TimeSource now, SeedSource newSeed);

    /// Null if there is none of that name.
    Room *room(const QString &name);
    Room &open(const QString &name, RoomState state, std::chrono::milliseconds idleFor = {});

    /// Ask before the handshake is paid for, and hang up if not. Asking counts as a call.
    [[nodiscard]] bool takesCallFrom(const QString &origin);
    void admit(std::unique_ptr<Wire> wire, const QString &origin);
    /// Tells everybody that the rooms are gone for good.
    void close();
    void tick();

signals:
    void opened(const QString &name, lian::net::Room &room);
    /// It is empty, or has been idle for too long.
    void closed(const QString &name);

private:
    struct Caller
    {
        Caller(std::unique_ptr<Wire> wire, TimeSource now, QString from);

        Connection connection;
        QString origin;
        bool isAdmitted = false;
    };

    struct Origin
    {
        RateLimiter calls;
        RateLimiter guesses{guessBurst, guessInterval};
    };

    struct Entry
    {
        std::unique_ptr<Room> room;
        std::chrono::milliseconds usedAt{};
        QString founder; ///< Its origin. It is not saved.
    };

    Origin &record(const QString &origin);
    void makeWayFor(const QString &origin);
    /// Empty if the caller has been admitted.
    std::optional<Reason> greet(Caller &caller, const Hello &hello);
    std::optional<Reason> found(const Hello &hello, const QString &origin);
    bool isBusy(const QString &origin) const;
    bool hasExpired(Entry &entry) const;

    HubLimits m_limits;
    TimeSource m_now;
    SeedSource m_newSeed;
    std::list<Caller> m_callers; ///< The oldest first.
    std::map<QString, Origin> m_origins;
    std::map<QString, Entry> m_rooms; ///< After the callers, whose connections they use.
};

} // namespace lian::net

#pragma once

#include "net/client/Discovery.h"
#include "net/client/SavedRoom.h"
#include "net/room/ComputerSeats.h"
#include "net/transport/Invitation.h"
#include "net/transport/Listener.h"
#include "storage/SaveSlot.h"

namespace lian::net {

/// Joins a player to a room, and to the network and the disk. It listens, announces and keeps a
/// timer only while there is a room, and saves an unfinished game so that resume() can take it up
/// after a kill.
class NetworkSession : public QObject
{
    Q_OBJECT

public:
    struct ListenFailure
    {
        QAbstractSocket::SocketError error;
        QString detail;
    };

    /// Reads the saved room, so make it before the window is shown. It touches no network.
    NetworkSession(DataFolder &folder, TimeSource now, SeedSource newSeed);

    /// This player's end. Null until a room is hosted or joined, and again after close().
    Guest *guest() const { return m_guest.get(); }
    /// The room is in this window.
    bool isHosting() const { return m_hosting != nullptr; }
    /// A game that this player plays or hosts is not over, whether or not the connection is up.
    bool isGameUnderWay() const;
    /// Why the last host() or resume() came to nothing.
    const std::optional<ListenFailure> &listenFailure() const { return m_listenFailure; }
    /// Where others can reach the room, the likeliest first. Precondition: there is a guest().
    QList<Address> addresses() const;
    /// To the likeliest of them.
    Invitation invitation() const;

    /// The room that an earlier run left, until the player is inside it again or it is forgotten.
    const std::optional<SavedRoom> &unfinished() const { return m_unfinished; }
    /// Listens or dials at that address. Precondition: there is an unfinished().
    void resume(const Address &address);
    void forgetUnfinished();

    // Precondition for these three: there is no unfinished().
    /// In this window. Of the ticket it takes the name, the address, the port and the code. An
    /// empty code is made up, and port 0 is any free one.
    void host(const Ticket &ticket, const Terms &terms);
    void foundOn(const Invitation &server, const QString &name, const Terms &terms);
    void join(const Invitation &invitation, const QString &name);

    /// Ignored unless there is a match whose rules allow it now.
    void submit(const MatchAction &action);
    /// Keeps the clock as it stands, which is otherwise saved only with each event.
    void save();
    /// Leaves the room and forgets it, and closes it if it is in this window. One that the player
    /// has not got back into stays unfinished().
    void close();
    /// A timer calls this.
    void tick();

signals:
    /// Anything may have changed, guest() included.
    void changed();
    void ticked();
    // The guest's own signals, from whichever there is.
    void matchLoaded();
    void happened(const lian::Effects &effects);
    void heard(const lian::net::Remark &remark);

private:
    struct Hosting
    {
        Hosting(TimeSource now, SeedSource newSeed, const Identity &key);

        Hub hub;
        Listener listener;
        QByteArray identity;
        std::optional<Beacon> beacon;
    };

    bool hasPlaceToKeep() const;
    void listen(SavedRoom saved, Guest::Arrival arrival);
    void dial(Ticket ticket, Guest::Arrival arrival);
    void enter(Ticket ticket, Guest::Arrival arrival, Guest::Dial dial);
    void onGuestChanged();

    TimeSource m_now;
    SeedSource m_newSeed;
    SaveSlot m_slot;
    std::optional<SavedRoom> m_unfinished;
    std::unique_ptr<Hosting> m_hosting;
    std::unique_ptr<Guest> m_guest;
    ComputerSeats m_computers;
    std::optional<ListenFailure> m_listenFailure;
    QTimer m_timer;
};

} // namespace lian::net

#pragma once

#include "net/client/Discovery.h"
#include "net/room/Peer.h"
#include "storage/SaveSlot.h"

#include <QTcpServer>

namespace lian::net {

/// Joins a Peer to the network and the disk. It listens, announces and keeps a timer only while
/// there is a room, and saves an unfinished game so that resume() can take it up after a kill.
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
    NetworkSession(DataFolder &folder, TimeSource now);

    /// Null until a room is hosted or joined, and again after close().
    Peer *peer() const { return m_peer.get(); }
    /// A game has begun and is not over, whether or not the connection is up.
    bool isGameUnderWay() const;
    /// Why the last host() or resume() came to nothing.
    const std::optional<ListenFailure> &listenFailure() const { return m_listenFailure; }
    /// Where a guest can reach this host.
    QList<Address> addresses() const;

    /// The room that an earlier run left, until its game is under way again or is forgotten.
    const std::optional<SavedRoom> &unfinished() const { return m_unfinished; }
    /// Listens or dials at that address. Precondition: there is an unfinished().
    void resume(const Address &address);
    void forgetUnfinished();

    // Precondition for these two: there is no unfinished().
    /// An empty code is made up, and port 0 is any free one.
    void host(SavedRoom saved);
    void join(const Address &address, const QString &code, const QString &name);
    /// As the guest, takes the terms that were offered.
    void accept();
    /// Ignored unless there is a match whose rules allow it now.
    void submit(const MatchAction &action);
    /// Keeps the clock as it stands, which is otherwise saved only with each event.
    void save();
    /// Leaves the room, and forgets it. One that is not under way again stays unfinished().
    void close();

signals:
    /// Anything may have changed, peer() included.
    void changed();
    void ticked();
    // The peer's own signals, from whichever there is.
    void matchLoaded();
    void happened(const lian::Effects &effects);

private:
    void dial(SavedRoom saved, bool hasAccepted);
    void adopt(std::unique_ptr<Peer> peer);
    void onPeerChanged();

    TimeSource m_now;
    SaveSlot m_slot;
    std::optional<SavedRoom> m_unfinished;
    QTcpServer m_server;
    std::unique_ptr<Beacon> m_beacon;
    std::unique_ptr<Peer> m_peer;
    std::optional<ListenFailure> m_listenFailure;
    QTimer m_timer;
};

} // namespace lian::net

#pragma once

#include "net/client/RemoteGomoku.h"
#include "net/client/RemoteLink.h"
#include "profile/Environment.h"
#include "ui/frame/BoardPage.h"
#include "ui/frame/Router.h"
#include "ui/kit/Picture.h"
#include "ui/network/HostDialog.h"
#include "ui/sound/Sounds.h"

namespace lian {

/// The ways into and out of a room, whose games are played on the two games' own pages. The router
/// owns it.
class NetworkFlow : public QObject
{
    Q_OBJECT

public:
    /// `portrait` paints the player. Precondition: Paste is bound.
    NetworkFlow(Router &router, net::NetworkSession &network, net::RemoteGomoku &gomoku,
                net::RemoteLink &link, Settings &settings, Sounds &sounds,
                const Environment &environment, const Picture::Paint &portrait);

    /// A network game is being set up or played, or others are still in the room, so the other
    /// pages are off.
    bool isEngaged() const;

    /// With a server, the dialog offers to host there.
    void chooseGameToHost(const std::optional<net::Invitation> &server = {});
    /// In this window. Fills in the name if it is empty, and the address.
    void host(net::Ticket ticket, const net::Terms &terms = {});
    void hostOn(const net::Invitation &server, const net::Terms &terms, const QString &name = {});
    /// Shows where a pasted or opened link leads, and dials nothing until the player agrees.
    void follow(const QString &link);
    /// An empty address stands for the last one that was tried.
    void chooseGameToJoin(const QString &address = {});
    void join(const net::Invitation &invitation, const QString &name = {});
    /// Takes up the unfinished game. A guest dials `host` if it is given, and a host listens where
    /// the command line says. Otherwise each goes where it did before.
    void resume(const std::optional<net::Address> &host = {});
    /// Asks first if there is an unfinished game, forgets it, and then calls `sequel`.
    void forgetUnfinished(const std::function<void()> &sequel = [] {});

    /// Asks first if that means giving up a game.
    void leave();

private:
    /// Binds Home to leaving the room.
    Page *makeOwn(Page *page);
    /// Adds what a room says and does to a game's page.
    Page *joinToRoom(BoardPage *page,
                     const std::function<Message(Message)> &amend = std::identity());
    void addPages(net::RemoteGomoku &gomoku, net::RemoteLink &link, Sounds &sounds,
                  const Picture::Paint &portrait);
    void addRoomBar();
    void showRoom();
    bool isAtBoard() const;
    int othersPresent() const;
    void leaveToReview(const Binding &review);
    void showCurrentPage();
    /// Remembers a name that is given, and recalls it for one that is not.
    QString playerName(const QString &given = {});

    Router &m_router;
    net::NetworkSession &m_network;
    Settings &m_settings;
    const Environment &m_environment;
    std::function<Page &()> m_lobby;
    std::function<Page &()> m_gomokuPage;
    std::function<Page &()> m_linkPage;
    QSet<const Page *> m_ownPages;
    QString m_lastAddress;
    std::optional<Hosting> m_lastHosting;
    bool m_hasRoomBar = false;
    /// The round whose board the player is at. It stays when the game is over, until they move on.
    std::optional<net::Round> m_attended;
    std::optional<net::Round> m_loaded; ///< The last that the room sent.
    bool m_isLeaving = false; ///< For a page that the player chose, which must stay in view.
};

} // namespace lian

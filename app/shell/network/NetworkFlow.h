#pragma once

#include "net/Address.h"
#include "net/SavedMatch.h"

#include <QObject>

namespace lian {

struct Services;

/// The ways into and out of a match over the network.
class NetworkFlow : public QObject
{
    Q_OBJECT

public:
    NetworkFlow(Services &services, QWidget *window);

    /// A match is being set up or played, and has the window to itself.
    bool isEngaged() const;

    void chooseGameToHost();
    /// Fills in the name if it is empty, and the address and the seed.
    void host(net::SavedMatch match);
    /// An empty address stands for the last one that was tried.
    void chooseGameToJoin(const QString &address = {});
    void join(const net::Address &address, const QString &code, const QString &name = {});
    /// Takes up the unfinished game. A guest dials `host` if it is given, and a host listens where
    /// the command line says. Otherwise each goes where it did before.
    void resume(const std::optional<net::Address> &host = {});
    /// Asks first if there is an unfinished game, forgets it, and then calls `sequel`.
    void forgetUnfinished(const std::function<void()> &sequel = [] {});

    /// Asks first if that means giving up a game.
    void leave();

private:
    /// Remembers a name that is given, and recalls it for one that is not.
    QString playerName(const QString &given = {});

    Services &m_services;
    QWidget *m_window;
    QString m_lastAddress;
};

} // namespace lian

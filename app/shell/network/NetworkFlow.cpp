#include "shell/network/NetworkFlow.h"

#include "shell/Services.h"
#include "shell/network/HostDialog.h"
#include "shell/network/JoinDialog.h"

namespace lian {

NetworkFlow::NetworkFlow(Services &services, QWidget *window)
    : m_services(services)
    , m_window(window)
{
}

bool NetworkFlow::isEngaged() const
{
    const net::Peer *peer = m_services.network.peer();
    if (!peer)
        return m_services.network.isGameUnderWay();
    return peer->stage() != net::Peer::Stage::Ended && !(peer->table() && peer->table()->verdict());
}

void NetworkFlow::chooseGameToHost()
{
    auto *dialog = new HostDialog(*m_services.settings, playerName(), m_window);
    connect(dialog, &QDialog::accepted, this, [this, dialog] { host(dialog->match()); });
    dialog->open();
}

void NetworkFlow::host(net::SavedMatch match)
{
    if (isEngaged()) // A rematch may have begun while the dialog was open.
        return;
    match.name = playerName(match.name);
    match.address = m_services.environment.bindAddress;
    match.round.seed = m_services.environment.newSeed();
    m_services.network.host(std::move(match));
}

void NetworkFlow::chooseGameToJoin(const QString &address)
{
    auto *dialog = new JoinDialog(m_services.environment, playerName(),
                                  address.isEmpty() ? m_lastAddress : address, m_window);
    connect(dialog, &QDialog::accepted, this,
            [this, dialog] { join(dialog->address(), dialog->code(), dialog->name()); });
    dialog->open();
}

void NetworkFlow::join(const net::Address &address, const QString &code, const QString &name)
{
    if (isEngaged())
        return;
    m_lastAddress = address.toString();
    m_services.network.join(address, code, playerName(name));
}

void NetworkFlow::leave()
{
    net::NetworkSession &network = m_services.network;
    if (!network.isGameUnderWay()) {
        network.close();
        return;
    }
    Dialog::confirm(m_window, tr("Leave this game?"), tr("It will count as a loss."), tr("Leave"),
                    [&network] { network.close(); });
}

QString NetworkFlow::playerName(const QString &given)
{
    if (const QString name = net::cleanName(given); !name.isEmpty())
        m_services.settings.set(&Preferences::networkName, name);
    const QString &known = m_services.settings->networkName;
    return known.isEmpty() ? tr("Player") : known;
}

} // namespace lian

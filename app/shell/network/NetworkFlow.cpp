#include "shell/network/NetworkFlow.h"

#include "shell/Services.h"
#include "shell/network/HostDialog.h"
#include "shell/network/JoinDialog.h"
#include "shell/network/NetworkText.h"

namespace lian {

NetworkFlow::NetworkFlow(Services &services, QWidget *window)
    : m_services(services)
    , m_window(window)
{
}

bool NetworkFlow::isEngaged() const
{
    const net::Peer *peer = m_services.network.peer();
    return peer && peer->stage() != net::Peer::Stage::Ended
           && !(peer->table() && peer->table()->verdict());
}

void NetworkFlow::chooseGameToHost()
{
    auto *dialog = new HostDialog(*m_services.settings, playerName(),
                                  m_services.environment.port.value_or(net::defaultPort), m_window);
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
    forgetUnfinished([this, match] { m_services.network.host(match); });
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
    forgetUnfinished([this, address, code, player = playerName(name)] {
        m_services.network.join(address, code, player);
    });
}

void NetworkFlow::resume(const std::optional<net::Address> &host)
{
    const net::SavedMatch &game = *m_services.network.unfinished();
    const Environment &environment = m_services.environment;
    net::Address address{game.address, game.port};
    if (game.side == net::Side::Host) {
        address = {environment.bindAddress.isEmpty() ? game.address : environment.bindAddress,
                   environment.port.value_or(game.port)};
    }
    m_services.network.resume(host.value_or(address));
}

void NetworkFlow::forgetUnfinished(const std::function<void()> &sequel)
{
    net::NetworkSession &network = m_services.network;
    if (!network.unfinished()) {
        sequel();
        return;
    }
    Dialog::confirm(m_window, tr("Give up the unfinished network game?"),
                    NetworkText::summary(*network.unfinished()), tr("Discard Game"),
                    [&network, sequel] {
                        network.forgetUnfinished();
                        sequel();
                    });
}

void NetworkFlow::leave()
{
    net::NetworkSession &network = m_services.network;
    if (!network.isGameUnderWay()) {
        network.close();
        return;
    }
    if (network.peer()->isAbandoned()) {
        Dialog *question =
            Dialog::confirm(m_window, tr("Call this game off?"), tr("It will have no result."),
                            tr("Call It Off"), [&network] {
                                network.peer()->callOff();
                                network.close();
                            });
        connect(&network, &net::NetworkSession::changed, question, [&network, question] {
            if (!question->isHidden() && (!network.peer() || !network.peer()->isAbandoned()))
                question->reject();
        });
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

#include "ui/network/NetworkFlow.h"

#include "ui/frame/Words.h"
#include "ui/gomoku/Commands.h"
#include "ui/gomoku/GomokuPage.h"
#include "ui/link/LinkPage.h"
#include "ui/link/LinkTitles.h"
#include "ui/network/Commands.h"
#include "ui/network/HostDialog.h"
#include "ui/network/JoinDialog.h"
#include "ui/network/LobbyPage.h"
#include "ui/network/NetworkText.h"
#include "ui/network/RoomNews.h"

#include <QScopedValueRollback>

namespace lian {

namespace {

Staging stagingOf(const net::NetworkSession &network)
{
    if (!network.peer())
        return {};
    const net::Terms &terms = network.peer()->saved().round.terms;
    return {.title = NetworkText::name(terms.contest),
            .detail = Words::joined(
                {Words::name(terms.preset), LinkTitles::variations(terms.shift, terms.edge)}),
            .faceSeed = network.peer()->saved().round.seed};
}

} // namespace

NetworkFlow::NetworkFlow(Router &router, net::NetworkSession &network, net::RemoteGomoku &gomoku,
                         net::RemoteLink &link, Settings &settings, Sounds &sounds,
                         const Environment &environment)
    : QObject(&router)
    , m_router(router)
    , m_network(network)
    , m_settings(settings)
    , m_environment(environment)
{
    m_lobby = router.addPage([&] { return makeOwn(new LobbyPage(router, network)); });
    m_gomokuPage = router.addPage([&] {
        auto *page = new GomokuPage(router, gomoku, settings, sounds, environment.dateTime);
        page->bind(
            command::offerDraw,
            {[&network] { network.submit(Propose{Proposal::Draw}); },
             [&network] { return network.peer() && network.peer()->mayPropose(Proposal::Draw); }});
        return joinToRoom(page);
    });
    m_linkPage = router.addPage([&] {
        auto *page =
            new LinkPage(router, link, [&network] { return stagingOf(network); }, settings, sounds);
        page->bindResign([&network] { network.submit(GiveUp{}); },
                         [&network] { return network.peer() && network.peer()->mayResign(); });
        return joinToRoom(page);
    });

    // This is also what keeps the engine's help out of a network game.
    router.setHold([this] { return isEngaged(); });
    const auto hasUnfinished = [this] { return m_network.unfinished() && !isEngaged(); };
    router.bindEntry(command::hostGame, [this] { chooseGameToHost(); });
    router.bindEntry(command::joinGame, [this] { chooseGameToJoin(); });
    router.bind(command::resumeGame, {[this] { resume(); }, hasUnfinished});
    router.bind(command::discardGame, {[this] { forgetUnfinished(); }, hasUnfinished});

    connect(&network, &net::NetworkSession::changed, this, &NetworkFlow::showCurrentPage);
    connect(&network, &net::NetworkSession::happened, this, [&](const Effects &effects) {
        if (contains(effects, Effect::Kind::Proposed)
            && effects.front().seat != network.peer()->self().seat)
            sounds.play(Sound::Item);
    });
    connect(&router, &Router::pageShown, this, [this] {
        if (!m_ownPages.contains(m_router.currentPage())
            && (m_network.peer() || m_network.listenFailure())) {
            const QScopedValueRollback leaving(m_isLeaving, true);
            m_network.close();
        }
    });
}

Page *NetworkFlow::makeOwn(Page *page)
{
    page->bind(command::home, {[this] { leave(); }});
    m_ownPages << page;
    return page;
}

Page *NetworkFlow::joinToRoom(BoardPage *page)
{
    page->amendMessages(
        std::bind_front(&RoomNews::amend, RoomNews{m_network, [this] { leave(); }}));
    connect(page, &Page::suspended, &m_network, &net::NetworkSession::save);
    return makeOwn(page);
}

void NetworkFlow::showCurrentPage()
{
    if (m_isLeaving)
        return;
    const net::Peer *peer = m_network.peer();
    if (peer && peer->match())
        m_router.forcePage(peer->match()->gomoku() ? m_gomokuPage() : m_linkPage());
    else if (peer || m_network.listenFailure())
        m_router.forcePage(m_lobby());
    else if (m_ownPages.contains(m_router.currentPage()))
        m_router.forcePage(m_router.homePage());
}

bool NetworkFlow::isEngaged() const
{
    const net::Peer *peer = m_network.peer();
    return peer && peer->stage() != net::Peer::Stage::Ended
           && !(peer->match() && peer->match()->isOver());
}

void NetworkFlow::chooseGameToHost()
{
    auto *dialog = new HostDialog(*m_settings, playerName(),
                                  m_environment.port.value_or(net::defaultPort), m_router.window());
    connect(dialog, &QDialog::accepted, this, [this, dialog] { host(dialog->room()); });
    dialog->open();
}

void NetworkFlow::host(net::SavedRoom room)
{
    if (isEngaged()) // A rematch may have begun while the dialog was open.
        return;
    room.name = playerName(room.name);
    room.address = m_environment.bindAddress;
    room.round.seed = m_environment.newSeed();
    forgetUnfinished([this, room] { m_network.host(room); });
}

void NetworkFlow::chooseGameToJoin(const QString &address)
{
    auto *dialog = new JoinDialog(m_environment, playerName(),
                                  address.isEmpty() ? m_lastAddress : address, m_router.window());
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
        m_network.join(address, code, player);
    });
}

void NetworkFlow::resume(const std::optional<net::Address> &host)
{
    const net::SavedRoom &game = *m_network.unfinished();
    net::Address address{game.address, game.port};
    if (game.role == net::Role::Host) {
        address = {m_environment.bindAddress.isEmpty() ? game.address : m_environment.bindAddress,
                   m_environment.port.value_or(game.port)};
    }
    m_network.resume(host.value_or(address));
}

void NetworkFlow::forgetUnfinished(const std::function<void()> &sequel)
{
    net::NetworkSession &network = m_network;
    if (!network.unfinished()) {
        sequel();
        return;
    }
    Dialog::confirm(m_router.window(), tr("Give up the unfinished network game?"),
                    NetworkText::summary(*network.unfinished()), tr("Discard Game"),
                    [&network, sequel] {
                        network.forgetUnfinished();
                        sequel();
                    });
}

void NetworkFlow::leave()
{
    net::NetworkSession &network = m_network;
    if (!network.isGameUnderWay()) {
        network.close();
        return;
    }
    if (network.peer()->isAbandoned()) {
        Dialog *question =
            Dialog::confirm(m_router.window(), tr("Call this game off?"),
                            tr("It will have no result."), tr("Call It Off"), [&network] {
                                network.peer()->callOff();
                                network.close();
                            });
        connect(&network, &net::NetworkSession::changed, question, [&network, question] {
            if (!question->isHidden() && (!network.peer() || !network.peer()->isAbandoned()))
                question->reject();
        });
        return;
    }
    Dialog::confirm(m_router.window(), tr("Leave this game?"), tr("It will count as a loss."),
                    tr("Leave"), [&network] { network.close(); });
}

QString NetworkFlow::playerName(const QString &given)
{
    if (const QString name = net::cleanName(given); !name.isEmpty())
        m_settings.set(&Preferences::networkName, name);
    const QString &known = m_settings->networkName;
    return known.isEmpty() ? tr("Player") : known;
}

} // namespace lian

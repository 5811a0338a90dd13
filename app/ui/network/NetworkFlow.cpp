#include "ui/network/NetworkFlow.h"

#include "text/BattleMaps.h"
#include "ui/frame/Words.h"
#include "ui/gomoku/Commands.h"
#include "ui/gomoku/GomokuPage.h"
#include "ui/link/BattleCommentary.h"
#include "ui/link/LinkPage.h"
#include "ui/link/LinkTitles.h"
#include "ui/network/CheckTiles.h"
#include "ui/network/Commands.h"
#include "ui/network/JoinDialog.h"
#include "ui/network/LobbyPage.h"
#include "ui/network/NetworkText.h"
#include "ui/network/RoomBar.h"
#include "ui/network/RoomCard.h"
#include "ui/network/RoomNews.h"

#include <QClipboard>
#include <QDialogButtonBox>
#include <QGuiApplication>
#include <QMainWindow>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QVBoxLayout>

namespace lian {

namespace {

constexpr int longestPastedLink = 1000; ///< With the words around it.

Staging stagingOf(const net::NetworkSession &network)
{
    if (!network.guest() || !network.guest()->match())
        return {};
    const net::Round &round = network.guest()->round();
    const net::Terms &terms = round.terms;
    if (terms.isBattle()) {
        return {.title =
                    Words::joined({Words::name(LinkStyle::Battle), BattleMaps::name(round.map())}),
                .faceSeed = round.seed,
                .showsClock = terms.battle.hasTimeBars};
    }
    return {.title = NetworkText::name(terms.contest),
            .detail = Words::joined(
                {Words::name(terms.preset), LinkTitles::variations(terms.shift, terms.edge)}),
            .faceSeed = round.seed};
}

} // namespace

NetworkFlow::NetworkFlow(Router &router, net::NetworkSession &network, net::RemoteGomoku &gomoku,
                         net::RemoteLink &link, Settings &settings, Sounds &sounds,
                         const Environment &environment, const Picture::Paint &portrait)
    : QObject(&router)
    , m_router(router)
    , m_network(network)
    , m_settings(settings)
    , m_environment(environment)
{
    addPages(gomoku, link, sounds, portrait);

    // This is also what keeps the engine's help out of a network game.
    router.setHold([this] { return isEngaged(); });
    const auto hasUnfinished = [this] { return m_network.unfinished() && !isEngaged(); };
    router.bindEntry(command::hostGame, [this] { chooseGameToHost(); });
    router.bindEntry(command::joinGame, [this] { chooseGameToJoin(); });
    router.bind(command::resumeGame, {[this] { resume(); }, hasUnfinished});
    router.bind(command::discardGame, {[this] { forgetUnfinished(); }, hasUnfinished});
    router.bindEntry(
        command::pasteMoves, [this, pasteMoves = router.bindings().at(command::pasteMoves).run] {
            const QString text = QGuiApplication::clipboard()->text();
            if (text.size() > longestPastedLink || !text.contains("lian://", Qt::CaseInsensitive))
                pasteMoves();
            else
                follow(text);
        });

    connect(&network, &net::NetworkSession::changed, this, &NetworkFlow::showCurrentPage);
    connect(&network, &net::NetworkSession::matchLoaded, this, [this] {
        const net::Guest &guest = *m_network.guest();
        // A finished game is shown once, and only to its players.
        if ((std::exchange(m_loaded, guest.round()) != guest.round() && guest.seat())
            || guest.isGameUnderWay())
            m_attended = guest.round();
    });
    connect(&network, &net::NetworkSession::happened, this, [&](const Effects &effects) {
        if (contains(effects, Effect::Kind::Proposed)
            && opposite(effects.front().seat) == network.guest()->seat())
            sounds.play(Sound::Item);
    });
    connect(&network, &net::NetworkSession::heard, this, [&](const net::Remark &remark) {
        if (!NetworkText::remark(remark, settings->typedChat).isEmpty())
            sounds.play(Sound::Select);
    });
    connect(&router, &Router::pageShown, this, [this] {
        if (!m_ownPages.contains(m_router.currentPage())
            && (m_network.guest() || m_network.listenFailure())) {
            const QScopedValueRollback leaving(m_isLeaving, true);
            m_network.close();
        }
    });
}

void NetworkFlow::addPages(net::RemoteGomoku &gomoku, net::RemoteLink &link, Sounds &sounds,
                           const Picture::Paint &portrait)
{
    net::NetworkSession &network = m_network;
    m_lobby = m_router.addPage(
        [this] { return makeOwn(new LobbyPage(m_router, m_network, m_settings)); });
    m_gomokuPage = m_router.addPage([&] {
        auto *page = new GomokuPage(m_router, gomoku, m_settings, sounds, m_environment.dateTime);
        page->bind(command::offerDraw, {[&network] { network.submit(Propose{Proposal::Draw}); },
                                        [&network] {
                                            return network.guest()
                                                   && network.guest()->mayPropose(Proposal::Draw);
                                        }});
        const Binding review = page->bindings().at(command::review);
        page->bind(command::review, {[this, review] { leaveToReview(review); }, review.isEnabled});
        return joinToRoom(page);
    });
    m_linkPage = m_router.addPage([&, portrait] {
        auto *page = new LinkPage(
            m_router, link, [&network] { return stagingOf(network); }, m_settings, sounds);
        page->bindResign([&network] { network.submit(GiveUp{}); },
                         [&network] { return network.guest() && network.guest()->mayResign(); });
        return joinToRoom(page, std::bind_front(&BattleCommentary::amend,
                                                new BattleCommentary(*page, link, portrait)));
    });
}

void NetworkFlow::addRoomBar()
{
    auto *bar = new RoomBar(m_network, m_settings);
    auto *window = qobject_cast<QMainWindow *>(m_router.window());
    window->setStatusBar(bar);
    window->setMinimumHeight(window->minimumHeight() + bar->sizeHint().height());
    connect(bar, &RoomBar::roomWanted, this, &NetworkFlow::showRoom);
    connect(bar, &RoomBar::finishedTalking, this, [this] {
        if (isAtBoard())
            m_router.currentPage()->setFocus();
    });
}

void NetworkFlow::showRoom()
{
    auto *dialog = new Dialog(m_router.window(), tr("The Room"));
    auto *card = new RoomCard(m_network, m_settings);
    card->setMinimumSize(420, 330);
    dialog->body()->addWidget(card, 1);
    if (m_network.isHosting()) {
        auto *tiles = new CheckTiles;
        dialog->body()->addWidget(tiles);
        tiles->setFingerprint(m_network.guest()->ticket().fingerprint);
    }
    QPushButton *copy =
        dialog->buttons()->addButton(tr("Copy Invitation"), QDialogButtonBox::ActionRole);
    connect(copy, &QPushButton::clicked, dialog, [this, copy] {
        QGuiApplication::clipboard()->setText(m_network.invitation().toString());
        copy->setText(tr("Copied"));
    });
    // It must not cover the start of a game.
    connect(&m_network, &net::NetworkSession::matchLoaded, dialog, &QDialog::reject);
    connect(&m_network, &net::NetworkSession::changed, dialog, [this, dialog] {
        if (!m_network.guest())
            dialog->reject();
    });
    dialog->open();
}

Page *NetworkFlow::makeOwn(Page *page)
{
    page->bind(command::home, {[this] { leave(); }});
    m_ownPages << page;
    return page;
}

Page *NetworkFlow::joinToRoom(BoardPage *page, const std::function<Message(Message)> &amend)
{
    const RoomNews news{m_network, [this] { leave(); },
                        [this] {
                            m_attended.reset();
                            showCurrentPage();
                        }};
    page->amendMessages(
        [news, amend](Message message) { return news.amend(amend(std::move(message))); });
    connect(page, &Page::suspended, &m_network, &net::NetworkSession::save);
    return makeOwn(page);
}

/// When the owner offers another game, everybody is to read its terms.
bool NetworkFlow::isAtBoard() const
{
    const net::Guest *guest = m_network.guest();
    return guest && guest->match() && m_attended == guest->round()
           && (guest->isGameUnderWay() || guest->lobby()->terms.isSameGame(guest->round().terms));
}

void NetworkFlow::showCurrentPage()
{
    const net::Guest *guest = m_network.guest();
    if (!guest)
        m_attended = m_loaded = std::nullopt;
    if (m_isLeaving)
        return;
    if (guest && !std::exchange(m_hasRoomBar, true))
        addRoomBar();
    if (isAtBoard())
        m_router.forcePage(guest->match()->gomoku() ? m_gomokuPage() : m_linkPage());
    else if (guest || m_network.listenFailure())
        m_router.forcePage(m_lobby());
    else if (m_ownPages.contains(m_router.currentPage()))
        m_router.forcePage(m_router.homePage());
}

bool NetworkFlow::isEngaged() const
{
    const net::Guest *guest = m_network.guest();
    return guest && guest->stage() != net::Guest::Stage::Ended && !m_isLeaving
           && (!isAtBoard() || guest->isGameUnderWay() || othersPresent() > 0);
}

int NetworkFlow::othersPresent() const
{
    const net::Guest *guest = m_network.guest();
    return guest && guest->stage() == net::Guest::Stage::Inside ? guest->lobby()->headCount() - 1
                                                                : 0;
}

void NetworkFlow::chooseGameToHost(const std::optional<net::Invitation> &server)
{
    // Try Again goes on from what was chosen.
    const bool isRetry = m_lastHosting && m_ownPages.contains(m_router.currentPage());
    const net::Contest usual =
        m_settings->lastGame == GameKind::Link ? net::Contest::LinkRace : net::Contest::Gomoku;
    Hosting choices = isRetry ? *m_lastHosting
                              : Hosting{usualTerms(*m_settings, usual),
                                        m_environment.port.value_or(net::defaultPort)};
    if (server)
        choices.server = server;
    auto *dialog = new HostDialog(*m_settings, playerName(), choices, m_router.window());
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        m_lastHosting = dialog->choices();
        const Hosting chosen = *m_lastHosting;
        if (chosen.server)
            hostOn(*chosen.server, chosen.terms, dialog->name());
        else
            host({.name = dialog->name(), .port = chosen.port}, chosen.terms);
    });
    dialog->open();
}

void NetworkFlow::host(net::Ticket ticket, const net::Terms &terms)
{
    if (isEngaged()) // A rematch may have begun while the dialog was open.
        return;
    ticket.name = playerName(ticket.name);
    ticket.address = m_environment.bindAddress;
    forgetUnfinished([this, ticket, terms] { m_network.host(ticket, terms); });
}

void NetworkFlow::hostOn(const net::Invitation &server, const net::Terms &terms,
                         const QString &name)
{
    if (isEngaged())
        return;
    m_settings.set(&Preferences::server, server.toString());
    forgetUnfinished([this, server, terms, player = playerName(name)] {
        m_network.foundOn(server, player, terms);
    });
}

void NetworkFlow::follow(const QString &link)
{
    const std::optional<net::Invitation> invitation = net::Invitation::parse(link);
    if (invitation && invitation->isServer)
        chooseGameToHost(invitation);
    else // The dialog says what is wrong with one that was cut short.
        chooseGameToJoin(invitation ? invitation->toString() : link.simplified());
}

void NetworkFlow::chooseGameToJoin(const QString &address)
{
    auto *dialog = new JoinDialog(m_environment, playerName(),
                                  address.isEmpty() ? m_lastAddress : address, m_router.window());
    connect(dialog, &QDialog::accepted, this,
            [this, dialog] { join(dialog->invitation(), dialog->name()); });
    dialog->open();
}

void NetworkFlow::join(const net::Invitation &invitation, const QString &name)
{
    if (isEngaged())
        return;
    if (const auto &game = m_network.unfinished();
        game && game->ticket.isOnServer() && game->ticket.room == invitation.room) {
        resume();
        return;
    }
    m_lastAddress =
        invitation.room.isEmpty() ? invitation.address.toString() : invitation.toString();
    forgetUnfinished(
        [this, invitation, player = playerName(name)] { m_network.join(invitation, player); });
}

void NetworkFlow::resume(const std::optional<net::Address> &host)
{
    const net::Ticket &game = m_network.unfinished()->ticket;
    net::Address address{game.address, game.port};
    if (m_network.unfinished()->hosted) {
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
    const net::Guest *guest = network.guest();
    const auto close = [&network] { network.close(); };
    if (network.isGameUnderWay() && guest->canCallOff()) {
        Dialog *question = Dialog::confirm(m_router.window(), tr("Call this game off?"),
                                           tr("It will have no result."), tr("Call It Off"), close);
        connect(&network, &net::NetworkSession::changed, question, [&network, question] {
            if (!question->isHidden() && (!network.guest() || !network.guest()->canCallOff()))
                question->reject();
        });
        return;
    }
    QStringList consequences;
    if (network.isGameUnderWay() && guest->seat())
        consequences << tr("It will count as a loss.");
    if (network.isHosting() && othersPresent() > (network.isGameUnderWay() ? 0 : 1))
        consequences << tr("The room is on this computer, so it closes for everybody.");
    if (consequences.isEmpty())
        close();
    else
        Dialog::confirm(m_router.window(), tr("Leave this game?"), consequences.join(u' '),
                        tr("Leave"), close);
}

void NetworkFlow::leaveToReview(const Binding &review)
{
    const auto go = [this, review] {
        const QScopedValueRollback leaving(m_isLeaving, true);
        if (review.isEnabled()) // A rematch may have begun while the question was open.
            review.run();
    };
    if (othersPresent() == 0) {
        go();
        return;
    }
    Dialog::confirm(m_router.window(), tr("Leave the room to review the game?"),
                    m_network.isHosting()
                        ? tr("The room is on this computer, so it closes for everybody.")
                        : tr("To come back you will need the invitation or the code."),
                    tr("Leave"), go);
}

QString NetworkFlow::playerName(const QString &given)
{
    if (const QString name = net::cleanName(given); !name.isEmpty())
        m_settings.set(&Preferences::networkName, name);
    const QString &known = m_settings->networkName;
    return known.isEmpty() ? tr("Player") : known;
}

} // namespace lian

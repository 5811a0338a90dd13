#include "ui/network/LobbyPage.h"

#include "ui/kit/Announcer.h"
#include "ui/kit/Controls.h"
#include "ui/network/CheckTiles.h"
#include "ui/network/Commands.h"
#include "ui/network/NetworkText.h"
#include "ui/network/RoomCard.h"
#include "ui/network/TermsDialog.h"

#include <QClipboard>
#include <QGridLayout>
#include <QGuiApplication>

using lian::net::Guest;

namespace lian {

LobbyPage::LobbyPage(Router &router, net::NetworkSession &network, const Settings &settings)
    : Page(router)
    , m_network(network)
    , m_settings(settings)
    , m_invitation(newInvitation())
    , m_tiles(new CheckTiles)
    , m_message(new MessageCard)
    , m_room(new RoomCard(network, settings))
{
    const int em = fontInfo().pixelSize();
    auto *left = new QVBoxLayout;
    left->addStretch();
    for (QWidget *card : std::initializer_list<QWidget *>{m_invitation, m_tiles, m_message}) {
        card->setFixedWidth(std::max(em * 32, m_tiles->sizeHint().width()));
        left->addWidget(card);
    }
    left->addStretch();
    m_room->setMaximumSize(em * 28, em * 40);
    auto *layout = new QHBoxLayout(this);
    layout->addStretch();
    layout->addLayout(left);
    layout->addWidget(m_room, 100);
    layout->addStretch();
    connect(&network, &net::NetworkSession::changed, this, &LobbyPage::refreshIfShown);
}

QWidget *LobbyPage::newInvitation()
{
    auto *card = new Card;
    card->setTone(Card::Tone::Accent);
    QLabel *codeCaption = newLabel(TextStyle::Quiet);
    QLabel *addressCaption = newLabel(TextStyle::Quiet);
    translateWith(card, [=] {
        codeCaption->setText(tr("Join code"));
        addressCaption->setText(tr("Address"));
    });
    m_code = newLabel(TextStyle::Title);
    m_address = newLabel(TextStyle::Heading);
    m_otherAddresses = newLabel(TextStyle::Quiet);
    for (QLabel *label : {codeCaption, m_code, addressCaption, m_address, m_otherAddresses}) {
        label->setAlignment(Qt::AlignCenter);
        label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    }
    auto *layout = new QGridLayout(card);
    layout->setVerticalSpacing(2);
    layout->addWidget(codeCaption, 0, 0);
    layout->addWidget(m_code, 1, 0);
    layout->addWidget(addressCaption, 0, 1);
    layout->addWidget(m_address, 1, 1);
    layout->addWidget(m_otherAddresses, 2, 0, 1, 2);
    return card;
}

QString LobbyPage::refreshInvitation()
{
    m_invitation->setVisible(m_network.isHosting());
    if (!m_network.isHosting())
        return {};
    QStringList addresses;
    for (const net::Address &address : m_network.addresses().mid(0, 4))
        addresses << address.toString();
    m_code->setText(m_network.guest()->ticket().code);
    m_address->setText(addresses.takeFirst());
    m_otherAddresses->setText(addresses.join("   "));
    m_otherAddresses->setHidden(addresses.isEmpty());
    return tr("Join code") + u' ' + m_code->text() + u'\n' + m_address->text();
}

void LobbyPage::refresh()
{
    const Guest *guest = m_network.guest();
    const bool isInside = guest && guest->stage() == Guest::Stage::Inside;
    const QString invitation = refreshInvitation();
    const bool showsTiles =
        m_network.isHosting() || (guest && guest->stage() == Guest::Stage::Checking);
    m_tiles->setFingerprint(showsTiles ? guest->ticket().fingerprint : QByteArray());
    m_room->setVisible(isInside);
    const Message current = isInside ? inside() : outside();
    const QString words =
        QStringList{current.title, invitation, current.text, m_tiles->accessibleName()}.join(u'\n');
    if (accessibleDescription() != words) {
        setAccessibleDescription(words);
        Announcer::say(this, words);
    }
    m_message->setMessage(current);
}

Choice LobbyPage::copyInvitation()
{
    const net::Invitation invitation = m_network.invitation();
    return {m_copied == invitation ? tr("Copied") : tr("Copy Invitation"), [this, invitation] {
                QGuiApplication::clipboard()->setText(invitation.toString());
                m_copied = invitation;
                refreshIfShown();
            }};
}

void LobbyPage::changeTerms()
{
    auto *dialog = new TermsDialog(window(), tr("Change the Game"), tr("Change"), *m_settings,
                                   m_network.guest()->lobby()->terms);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        if (Guest *guest = m_network.guest())
            guest->ask(net::SetTerms{dialog->terms()});
    });
    dialog->open();
}

Message LobbyPage::inside()
{
    Guest &guest = *m_network.guest();
    const net::Lobby &lobby = *guest.lobby();
    const net::Member &self = guest.self();
    const auto ready = [&guest](const QString &label, bool isReady) {
        return Choice{label, [&guest, isReady] { guest.setReady(isReady); }};
    };
    const auto leave = router().runnerOf(command::home);
    const bool isAlone = lobby.members.size() == 1;
    const bool isAsked = self.place && !self.isReady;
    Message message{isAlone ? tr("Waiting for a guest…") : tr("Waiting until all are ready…"),
                    NetworkText::terms(lobby.terms, self.place)};

    if (!guest.isOwner()) {
        if (isAsked) {
            return {tr("%1 invites you").arg(lobby.find(lobby.owner)->name),
                    message.text,
                    Card::Tone::Accent,
                    {ready(tr("Accept"), true), {tr("Decline"), leave}}};
        }
        if (self.place)
            message.choices.push_back(ready(tr("Not Ready"), false));
        message.choices.push_back({tr("Leave"), leave});
        message.areChoicesEqual = true;
        return message;
    }
    if (lobby.freePlace()) {
        message.text.prepend(
            (m_network.isHosting()
                 ? tr("On the other computer, choose Join Game and enter the code.")
                 : tr("Copy the invitation, and send it privately to those who are to come."))
            + "\n\n");
    }
    message.choices = {copyInvitation(),
                       {tr("Change the Game…"), [this] { changeTerms(); }},
                       {isAlone ? tr("Cancel") : tr("Leave"), leave}};
    if (isAsked)
        message.choices.insert(message.choices.begin() + (isAlone ? 1 : 0),
                               ready(tr("Start"), true));
    return message;
}

Message LobbyPage::outside() const
{
    net::NetworkSession &network = m_network;
    Guest *guest = network.guest();
    const Choice cancel{tr("Cancel"), router().runnerOf(command::home)};
    const auto tryAgainOr = [&](const Command &beginAnew) {
        return Choice{tr("Try Again"),
                      router().runnerOf(network.unfinished() ? command::resumeGame : beginAnew)};
    };

    if (const auto &failure = network.listenFailure()) {
        return {tr("Cannot host the game"),
                NetworkText::failure(*failure),
                Card::Tone::Warning,
                {tryAgainOr(command::hostGame), cancel}};
    }
    if (!guest)
        return {};
    const QString address = network.addresses().front().toString();
    if (guest->stage() == Guest::Stage::Dialling)
        return {tr("Connecting…"), address, Card::Tone::Plain, {cancel}, true};
    if (guest->stage() == Guest::Stage::Checking) {
        return {tr("Does the host see the same tiles?"),
                tr("If they differ, another computer has answered at %1. During a game the host "
                   "finds them under Room.")
                    .arg(address),
                Card::Tone::Accent,
                {{tr("Same Tiles"), [guest] { guest->trustHost(); }}, cancel}};
    }
    if (guest->stage() == Guest::Stage::Reconnecting) {
        const QString promise = tr(
            "The game goes on when the room is back. If you cancel, it stays on the start page.");
        return {tr("Reconnecting…"),
                network.unfinished() ? address + "\n\n" + promise : address,
                Card::Tone::Plain,
                {cancel},
                true};
    }
    if (network.unfinished() && net::turnsAway(guest->farewell()->reason)) {
        const auto discard = [&network, home = cancel.run] {
            network.forgetUnfinished();
            home();
        };
        return {tr("The game cannot go on"),
                tr("Its room is no longer at %1.").arg(address),
                Card::Tone::Warning,
                {{tr("Discard Game"), discard}, cancel}};
    }
    if (guest->lobby())
        return {tr("You are no longer in the room"),
                NetworkText::farewell(*guest),
                Card::Tone::Warning,
                {{tr("Leave"), cancel.run}}};
    const bool founds = guest->isFounding();
    return {founds ? tr("Cannot host the game") : tr("Cannot join the game"),
            NetworkText::farewell(*guest),
            Card::Tone::Warning,
            {tryAgainOr(founds ? command::hostGame : command::joinGame), cancel}};
}

} // namespace lian

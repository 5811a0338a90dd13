#include "ui/network/LobbyPage.h"

#include "ui/kit/Announcer.h"
#include "ui/kit/Controls.h"
#include "ui/kit/Picture.h"
#include "ui/network/Commands.h"
#include "ui/network/NetworkText.h"
#include "views/art/Logo.h"

#include <QBoxLayout>

using lian::net::Peer;

namespace lian {

LobbyPage::LobbyPage(Router &router, net::NetworkSession &network)
    : Page(router)
    , m_network(network)
    , m_invitation(newInvitation())
    , m_message(new MessageCard)
{
    auto *logo = new Picture(paintLogo);
    logo->setFixedSize(64, 64);
    auto *column = new QVBoxLayout;
    column->addStretch();
    column->addWidget(logo, 0, Qt::AlignHCenter);
    for (QWidget *card : {m_invitation, static_cast<QWidget *>(m_message)}) {
        card->setFixedWidth(fontInfo().pixelSize() * 36);
        column->addWidget(card);
    }
    column->addStretch();
    auto *layout = new QHBoxLayout(this);
    layout->addStretch();
    layout->addLayout(column);
    layout->addStretch();
    connect(&network, &net::NetworkSession::changed, this, &LobbyPage::refreshIfShown);
}

QWidget *LobbyPage::newInvitation()
{
    auto *card = new Card;
    card->setTone(Card::Tone::Accent);
    auto *layout = new QVBoxLayout(card);
    layout->setSpacing(2);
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
        layout->addWidget(label);
    }
    return card;
}

void LobbyPage::refresh()
{
    const net::NetworkSession &network = m_network;
    const Peer *peer = network.peer();
    const bool isInviting =
        peer && peer->role() == net::Role::Host && peer->stage() == Peer::Stage::Waiting;
    m_invitation->setVisible(isInviting);
    QString spoken;
    if (isInviting) {
        QStringList addresses;
        for (const net::Address &address : network.addresses().mid(0, 4))
            addresses << address.toString();
        m_code->setText(peer->saved().code);
        m_address->setText(addresses.takeFirst());
        m_otherAddresses->setText(addresses.join(u'\n'));
        m_otherAddresses->setHidden(addresses.isEmpty());
        spoken = tr("Join code") + u' ' + m_code->text() + u'\n' + m_address->text();
    }
    const Message current = message();
    Announcer::say(this, QStringList{current.title, spoken, current.text}.join(u'\n'));
    m_message->setMessage(current);
}

Message LobbyPage::message()
{
    net::NetworkSession &network = m_network;
    const Peer *peer = network.peer();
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
    if (!peer)
        return {};
    const QString terms = NetworkText::terms(peer->saved().round.terms, peer->role());
    if (peer->role() == net::Role::Host) {
        return {tr("Waiting for a guest…"),
                tr("On the other computer, choose Join Game and enter the code.") + "\n\n" + terms,
                Card::Tone::Plain,
                {cancel},
                true};
    }
    if (peer->stage() == Peer::Stage::Offered) {
        return {tr("%1 invites you").arg(NetworkText::opponent(*peer)),
                terms,
                Card::Tone::Accent,
                {{tr("Accept"), [&network] { network.accept(); }}, {tr("Decline"), cancel.run}}};
    }
    if (peer->stage() == Peer::Stage::Ended && network.unfinished()
        && net::turnsAway(peer->farewell()->reason)) {
        return {tr("The game cannot go on"),
                tr("%1 is no longer hosting it.").arg(NetworkText::opponent(*peer)),
                Card::Tone::Warning,
                {{tr("Discard Game"),
                  [&network, home = cancel.run] {
                      network.forgetUnfinished();
                      home();
                  }},
                 cancel}};
    }
    if (peer->stage() == Peer::Stage::Ended) {
        return {tr("Cannot join the game"),
                NetworkText::farewell(*peer),
                Card::Tone::Warning,
                {tryAgainOr(command::joinGame), cancel}};
    }
    const QString address = net::Address{peer->saved().address, peer->saved().port}.toString();
    if (peer->stage() == Peer::Stage::Reconnecting) {
        return {tr("Reconnecting…"),
                address + "\n\n"
                    + tr("The game goes on when %1 resumes it too. If you cancel, it stays on the "
                         "start page.")
                          .arg(NetworkText::opponent(*peer)),
                Card::Tone::Plain,
                {cancel},
                true};
    }
    return {tr("Connecting…"), address, Card::Tone::Plain, {cancel}, true};
}

} // namespace lian

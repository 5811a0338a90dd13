#include "shell/StartPage.h"

#include "shell/Actions.h"
#include "shell/GamePage.h"
#include "shell/Services.h"
#include "shell/Words.h"
#include "shell/look/Style.h"
#include "shell/network/NetworkText.h"
#include "shell/widgets/Controls.h"
#include "views/art/Canvas.h"
#include "views/art/Diagrams.h"
#include "views/art/Logo.h"

#include <QGridLayout>

namespace lian {

StartPage::StartPage(Services &services, const GamePage &link, const GamePage &gomoku)
    : Page(services)
    , m_link{link}
    , m_gomoku{gomoku}
{
    const auto linkScene = [this, &services](QPainter &painter, const QRectF &rect) {
        paintLinkScene(painter, rect, {"bdjiege", "fa...ch", "jikm.ld", "ghbc..a"},
                       {{{1, 1}, {4, 1}, {4, 3}, {6, 3}}}, services.settings->tileSet,
                       isDark(palette().color(QPalette::Window)));
    };
    const auto gomokuScene = [&services](QPainter &painter, const QRectF &rect) {
        paintGomokuScene(painter, rect,
                         {"...o..X..", "..xooX...", ".oxxXo...", "..oXoox..", "..X.xo..."},
                         services.settings->boardSkin);
    };

    using enum Command;
    auto *cards = new QHBoxLayout;
    cards->setSpacing(18);
    cards->addWidget(newCard(m_link, linkScene, {PlayLink, NewLink, Journey, Daily, Editor}), 1);
    cards->addWidget(
        newCard(m_gomoku, gomokuScene, {PlayGomoku, NewGomoku, TwoPlayers, Puzzles, Analysis}), 1);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(24, 12, 24, 24);
    layout->setSpacing(16);
    layout->addLayout(newMasthead());
    layout->addWidget(m_networkCard = newNetworkCard());
    layout->addLayout(cards, 1);

    connect(&services.network, &net::NetworkSession::changed, this, &StartPage::refreshIfShown);
}

QLayout *StartPage::newMasthead()
{
    auto *logo = new Picture(paintLogo);
    logo->setFixedSize(60, 60);
    QLabel *motto = newLabel(TextStyle::Quiet);
    translateWith(motto,
                  [motto] { motto->setText(tr("Two classic games of making connections")); });

    auto *layout = new QGridLayout;
    layout->setVerticalSpacing(0);
    layout->addWidget(logo, 0, 0, 2, 1);
    layout->addWidget(newLabel(TextStyle::Title, "Lian 连"), 0, 1);
    layout->addWidget(motto, 1, 1, Qt::AlignTop);
    layout->setColumnStretch(1, 1);
    layout->addWidget(newCommandButton(Command::HostGame), 0, 2, 2, 1);
    layout->addWidget(newCommandButton(Command::JoinGame), 0, 3, 2, 1);
    return layout;
}

QWidget *StartPage::newNetworkCard()
{
    auto *card = new Card;
    card->setTone(Card::Tone::Accent);
    auto *row = new QHBoxLayout(card);
    row->setContentsMargins(16, 8, 8, 8);
    row->setSpacing(6);
    row->addWidget(m_networkGame = newLabel(TextStyle::Strong), 1);
    QPushButton *resume = newCommandButton(Command::ResumeGame);
    Style::setPrimary(resume);
    row->addWidget(resume);
    row->addWidget(newCommandButton(Command::DiscardGame));
    return card;
}

QPushButton *StartPage::newCommandButton(Command command)
{
    QPushButton *button = newButton();
    connect(button, &QPushButton::clicked, this, [this, command] { emit requested(command); });
    if (command != Command::PlayLink && command != Command::PlayGomoku) // refresh() names those.
        translateWith(button, [button, command] { button->setText(labelOf(command)); });
    return button;
}

QWidget *StartPage::newCard(Offer &offer, Picture::Paint scene,
                            const std::vector<Command> &commands)
{
    auto *card = new Card;
    auto *layout = new QVBoxLayout(card);
    layout->setSpacing(6);
    auto *picture = new Picture(std::move(scene));
    picture->setMinimumHeight(110);
    layout->addWidget(picture, 1);
    layout->addSpacing(4);

    offer.name = newLabel(TextStyle::Title);
    offer.pitch = newLabel(TextStyle::Body);
    offer.pitch->setMinimumHeight(2 * offer.pitch->fontMetrics().lineSpacing() + 2);
    offer.pitch->setAlignment(Qt::AlignTop);
    offer.summary = newLabel(TextStyle::Quiet);
    for (QLabel *label : {offer.name, offer.pitch, offer.summary})
        layout->addWidget(label);

    QHBoxLayout *row = nullptr;
    for (std::size_t i = 0; i < commands.size(); ++i) {
        const bool isMain = i < 2;
        if (i == 0 || i % 3 == 2) {
            row = new QHBoxLayout;
            row->setSpacing(6);
            layout->addLayout(row);
        }
        QPushButton *button = newCommandButton(commands[i]);
        button->setMinimumHeight(isMain ? 42 : 0);
        row->addWidget(button, i == 0 ? 2 : 1);
        if (i == 0)
            offer.play = button;
    }
    Style::setPrimary(offer.play);
    QFont bold;
    bold.setBold(true);
    offer.play->setFont(bold);
    return card;
}

QString StartPage::labelOf(Command command)
{
    switch (command) {
    case Command::Journey:
        return tr("Journey");
    case Command::Daily:
        return tr("Daily Board");
    case Command::Editor:
        return tr("Level Editor");
    case Command::TwoPlayers:
        return tr("Two Players");
    case Command::Puzzles:
        return tr("Puzzles");
    case Command::Analysis:
        return tr("Analysis");
    case Command::HostGame:
        return tr("Host Game…");
    case Command::JoinGame:
        return tr("Join Game…");
    case Command::ResumeGame:
    case Command::DiscardGame:
        return Actions::label(command);
    default:
        return tr("New Game…");
    }
}

void StartPage::refresh()
{
    m_link.name->setText(Words::name(GameKind::Link));
    m_link.pitch->setText(
        tr("Join equal tiles by a path of at most two turns. Every deal can be won."));
    m_gomoku.name->setText(Words::name(GameKind::Gomoku));
    m_gomoku.pitch->setText(tr("Get five in a row, against a friend or eight levels of computer."));
    for (const Offer *offer : {&m_link, &m_gomoku}) {
        offer->summary->setText(offer->page.summary());
        offer->play->setText(offer->page.isInProgress() ? tr("Continue") : tr("Play"));
        offer->play->setAccessibleDescription(
            Words::joined({offer->name->text(), offer->summary->text()}));
    }
    const std::optional<net::SavedMatch> &unfinished = services().network.unfinished();
    m_networkCard->setHidden(!unfinished);
    if (unfinished)
        m_networkGame->setText(
            tr("Unfinished network game: %1").arg(NetworkText::summary(*unfinished)));
    setFocusProxy((services().settings->lastGame == GameKind::Link ? m_link : m_gomoku).play);
    update();
}

} // namespace lian

#include "ui/start/StartPage.h"

#include "ui/analysis/Analysis.h"
#include "ui/editor/Editor.h"
#include "ui/frame/Words.h"
#include "ui/journey/Journey.h"
#include "ui/kit/Controls.h"
#include "ui/kit/look/Style.h"
#include "ui/network/Commands.h"
#include "ui/network/NetworkText.h"
#include "ui/puzzles/Puzzles.h"
#include "views/art/Canvas.h"
#include "views/art/Diagrams.h"
#include "views/art/Logo.h"

#include <QGridLayout>

namespace lian {

StartPage::StartPage(Router &router, const GameFlow &link, const GameFlow &gomoku,
                     const net::NetworkSession &network, const Settings &settings)
    : Page(router)
    , m_network(network)
    , m_settings(settings)
    , m_link{link}
    , m_gomoku{gomoku}
{
    const auto linkScene = [this](QPainter &painter, const QRectF &rect) {
        paintLinkScene(painter, rect, {"bdjiege", "fa...ch", "jikm.ld", "ghbc..a"},
                       {{{1, 1}, {4, 1}, {4, 3}, {6, 3}}}, m_settings->tileSet,
                       isDark(palette().color(QPalette::Window)));
    };
    const auto gomokuScene = [this](QPainter &painter, const QRectF &rect) {
        paintGomokuScene(painter, rect,
                         {"...o..X..", "..xooX...", ".oxxXo...", "..oXoox..", "..X.xo..."},
                         m_settings->boardSkin);
    };

    auto *cards = new QHBoxLayout;
    cards->setSpacing(18);
    cards->addWidget(newCard(m_link, linkScene,
                             {{command::playLink},
                              {command::newLink, QT_TR_NOOP("New Game…")},
                              {command::journey, QT_TR_NOOP("Journey")},
                              {command::daily, QT_TR_NOOP("Daily Board")},
                              {command::editor, QT_TR_NOOP("Level Editor")}}),
                     1);
    cards->addWidget(newCard(m_gomoku, gomokuScene,
                             {{command::playGomoku},
                              {command::newGomoku, QT_TR_NOOP("New Game…")},
                              {command::twoPlayers, QT_TR_NOOP("Two Players")},
                              {command::puzzles, QT_TR_NOOP("Puzzles")},
                              {command::analysis, QT_TR_NOOP("Analysis")}}),
                     1);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(24, 12, 24, 24);
    layout->setSpacing(16);
    layout->addLayout(newMasthead());
    layout->addWidget(m_networkCard = newNetworkCard());
    layout->addLayout(cards, 1);

    router.bindEntry(command::newGame, [this] {
        emit this->router().requested(m_settings->lastGame == GameKind::Link ? command::newLink
                                                                             : command::newGomoku);
    });
    connect(&network, &net::NetworkSession::changed, this, &StartPage::refreshIfShown);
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
    layout->addWidget(newCommandButton({command::hostGame, QT_TR_NOOP("Host Game…")}), 0, 2, 2, 1);
    layout->addWidget(newCommandButton({command::joinGame, QT_TR_NOOP("Join Game…")}), 0, 3, 2, 1);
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
    QPushButton *resume = newCommandButton({command::resumeGame, QT_TR_NOOP("Resume")});
    Style::setPrimary(resume);
    row->addWidget(resume);
    row->addWidget(newCommandButton({command::discardGame, QT_TR_NOOP("Discard")}));
    return card;
}

QPushButton *StartPage::newCommandButton(const Way &way)
{
    QPushButton *button = newButton();
    connect(button, &QPushButton::clicked, this, router().runnerOf(way.command));
    if (way.label)
        translateWith(button, [button, way] { button->setText(tr(way.label)); });
    return button;
}

QWidget *StartPage::newCard(Offer &offer, Picture::Paint scene, const std::vector<Way> &ways)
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
    for (std::size_t i = 0; i < ways.size(); ++i) {
        const bool isMain = i < 2;
        if (i == 0 || i % 3 == 2) {
            row = new QHBoxLayout;
            row->setSpacing(6);
            layout->addLayout(row);
        }
        QPushButton *button = newCommandButton(ways[i]);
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

void StartPage::refresh()
{
    m_link.name->setText(Words::name(GameKind::Link));
    m_link.pitch->setText(
        tr("Join equal tiles by a path of at most two turns. Every deal can be won."));
    m_gomoku.name->setText(Words::name(GameKind::Gomoku));
    m_gomoku.pitch->setText(tr("Get five in a row, against a friend or eight levels of computer."));
    for (const Offer *offer : {&m_link, &m_gomoku}) {
        offer->summary->setText(offer->game.summary());
        offer->play->setText(offer->game.isInProgress() ? tr("Continue") : tr("Play"));
        offer->play->setAccessibleDescription(
            Words::joined({offer->name->text(), offer->summary->text()}));
    }
    const std::optional<net::SavedRoom> &unfinished = m_network.unfinished();
    m_networkCard->setHidden(!unfinished);
    if (unfinished)
        m_networkGame->setText(
            tr("Unfinished network game: %1").arg(NetworkText::summary(*unfinished)));
    setFocusProxy((m_settings->lastGame == GameKind::Link ? m_link : m_gomoku).play);
    update();
}

} // namespace lian

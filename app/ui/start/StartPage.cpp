#include "ui/start/StartPage.h"

#include "text/Journey.h"
#include "ui/analysis/Analysis.h"
#include "ui/daily/Calendar.h"
#include "ui/frame/Words.h"
#include "ui/journey/Journey.h"
#include "ui/kit/Controls.h"
#include "ui/kit/TileButton.h"
#include "ui/kit/look/Style.h"
#include "ui/learn/Learn.h"
#include "ui/link/LinkTitles.h"
#include "ui/network/Commands.h"
#include "ui/network/NetworkText.h"
#include "ui/profiles/Profiles.h"
#include "views/art/Canvas.h"
#include "views/art/Diagrams.h"
#include "views/art/Logo.h"
#include "views/art/Sceneries.h"
#include "views/art/TileArt.h"

#include <QEvent>
#include <QGridLayout>

namespace lian {

StartPage::StartPage(Router &router, const GameFlow &link, const GameFlow &gomoku,
                     const Profile &profile, const Roster &roster)
    : Page(router)
    , m_profile(profile)
    , m_roster(roster)
    , m_link{link}
    , m_gomoku{gomoku}
{
    const auto linkScene = [this](QPainter &painter, const QRectF &rect) {
        paintLinkScene(painter, rect, {"a..ie", "fb.dc", "jk..a"},
                       {{{0, 0}, {2, 0}, {2, 2}, {4, 2}}}, m_profile.settings->tileSet,
                       sceneryOfLevel(journeyLevel()), isDark(palette().color(QPalette::Window)));
    };
    const auto gomokuScene = [this](QPainter &painter, const QRectF &rect) {
        paintGomokuScene(painter, rect,
                         {"...o..X..", "..xooX...", ".oxxXo...", "..oXoox..", "..X.xo..."},
                         m_profile.settings->boardSkin);
    };

    auto *cards = new QHBoxLayout;
    cards->setSpacing(18);
    cards->addWidget(newCard(m_link, linkScene, command::playLink, command::newLink,
                             {m_journey = newJourneyButton(), m_daily = newDailyButton()}),
                     1);
    cards->addWidget(newCard(m_gomoku, gomokuScene, command::playGomoku, command::newGomoku,
                             {newCommandButton(command::twoPlayers, QT_TR_NOOP("Two Players")),
                              newCommandButton(command::learn, QT_TR_NOOP("Learn")),
                              newCommandButton(command::analysis, QT_TR_NOOP("Analysis"))}),
                     1);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(24, 12, 24, 24);
    layout->setSpacing(16);
    layout->addLayout(newMasthead());
    layout->addWidget(m_networkCard = newNetworkCard());
    layout->addLayout(cards, 1);

    router.bindEntry(command::newGame, [this] {
        emit this->router().requested(
            m_profile.settings->lastGame == GameKind::Link ? command::newLink : command::newGomoku);
    });
    connect(&profile.network, &net::NetworkSession::changed, this, &StartPage::refreshIfShown);
    connect(&roster, &Roster::changed, this, &StartPage::refreshIfShown);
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
    layout->addWidget(newCommandButton(command::hostGame, QT_TR_NOOP("Host Game…")), 0, 2, 2, 1);
    layout->addWidget(newCommandButton(command::joinGame, QT_TR_NOOP("Join Game…")), 0, 3, 2, 1);
    m_player = new TileButton([this](QPainter &painter, const QRectF &square) {
        paintPortrait(painter, square, m_roster.card(m_roster.current()).picture);
    });
    connect(m_player, &QPushButton::clicked, this, router().runnerOf(command::profiles));
    layout->addWidget(m_player, 0, 4, 2, 1);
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
    QPushButton *resume = newCommandButton(command::resumeGame, QT_TR_NOOP("Resume"));
    Style::setPrimary(resume);
    row->addWidget(resume);
    row->addWidget(newCommandButton(command::discardGame, QT_TR_NOOP("Discard")));
    return card;
}

QPushButton *StartPage::newCommandButton(const Command &command, const char *label)
{
    QPushButton *button = newButton();
    connect(button, &QPushButton::clicked, this, router().runnerOf(command));
    translateWith(button, [button, label] { button->setText(tr(label)); });
    return button;
}

TileButton *StartPage::newJourneyButton()
{
    auto *button = new TileButton([this](QPainter &painter, const QRectF &square) {
        fillRounded(painter, square, square.width() / 2,
                    accentOf(sceneryOfLevel(journeyLevel())).lighter(115));
        painter.setPen(Qt::white);
        painter.setFont(sizedFont(font(), square.height() * 0.45, QFont::Bold));
        painter.drawText(square, Qt::AlignCenter, QString::number(journeyLevel()));
    });
    connect(button, &QPushButton::clicked, this, router().runnerOf(command::journey));
    return button;
}

TileButton *StartPage::newDailyButton()
{
    const auto isCleared = [this] { return scores().dailyResults.contains(today()); };
    auto *button = new TileButton([this, isCleared](QPainter &painter, const QRectF &leaf) {
        fillRounded(painter, leaf, 8, QColor(0xe0413a));
        const QRectF page = leaf.adjusted(2, leaf.height() / 4, -2, -2);
        fillRounded(painter, page, 6, QColor(isCleared() ? 0xffc233 : 0xffffff));
        painter.setPen(QColor(0x3a3340));
        painter.setFont(sizedFont(font(), page.height() * 0.66, QFont::Bold));
        painter.drawText(page, Qt::AlignCenter, QString::number(today().day()));
    });
    connect(button, &QPushButton::clicked, this, [this, isCleared] {
        emit router().requested(isCleared() ? command::calendar : command::daily);
    });
    return button;
}

QWidget *StartPage::newCard(Offer &offer, Picture::Paint scene, const Command &play,
                            const Command &choose, const QList<QWidget *> &otherWays)
{
    auto *card = new Card;
    auto *layout = new QVBoxLayout(card);
    layout->setSpacing(6);
    auto *picture = new Picture(std::move(scene));
    picture->setMinimumHeight(110);
    picture->setClickHandler(router().runnerOf(play));
    layout->addWidget(picture, 1);
    layout->addSpacing(4);

    offer.name = newLabel(TextStyle::Title);
    offer.pitch = newLabel(TextStyle::Body);
    offer.pitch->setMinimumHeight(2 * offer.pitch->fontMetrics().lineSpacing() + 2);
    offer.pitch->setAlignment(Qt::AlignTop);
    offer.summary = newLabel(TextStyle::Quiet);
    for (QLabel *label : {offer.name, offer.pitch, offer.summary})
        layout->addWidget(label);

    const auto addRow = [layout](const QList<QWidget *> &buttons, int height, int firstShare) {
        auto *row = new QHBoxLayout;
        row->setSpacing(6);
        layout->addLayout(row);
        for (QWidget *button : buttons) {
            button->setMinimumHeight(height);
            row->addWidget(button, row->count() == 0 ? firstShare : 1);
        }
    };
    offer.play = newButton();
    connect(offer.play, &QPushButton::clicked, this, router().runnerOf(play));
    addRow({offer.play, newCommandButton(choose, &offer == &m_link ? QT_TR_NOOP("More Games…")
                                                                   : QT_TR_NOOP("New Game…"))},
           42, 2);
    addRow(otherWays, TileButton::tileHeight, 1);

    Style::setPrimary(offer.play);
    QFont bold;
    bold.setBold(true);
    offer.play->setFont(bold);
    return card;
}

int StartPage::journeyLevel() const
{
    if (const SavedLink *saved = m_profile.link.gameInProgress(LinkTrack::Journey))
        return saved->game.recipe.level;
    return std::min(scores().nextJourneyLevel(), Journey::levelCount());
}

void StartPage::refreshDay()
{
    const int stars = scores().totalStars();
    const int streak = scores().dailyStreak(today());
    m_player->setTexts(nameOf(m_roster.card(m_roster.current())),
                       stars > 0 ? tr("%n star(s)", nullptr, stars) : tr("Who is playing?"));
    m_journey->setTexts(tr("Journey"), m_profile.link.gameInProgress(LinkTrack::Journey)
                                           ? tr("Under way")
                                           : Journey::name(journeyLevel()));

    const SavedLink *daily = m_profile.link.gameInProgress(LinkTrack::Daily);
    QString state = streak > 1 ? LinkTitles::streak(streak) : tr("New today");
    if (scores().dailyResults.contains(today()))
        state = "✓ " + (streak > 1 ? state : tr("Cleared"));
    else if (daily && daily->game.recipe.date == today())
        state = tr("Under way");
    m_daily->setTexts(tr("Daily Board"), state);
}

/// The window may have been left open overnight.
void StartPage::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::ActivationChange && isVisible())
        refreshDay();
    Page::changeEvent(event);
}

void StartPage::refresh()
{
    m_link.name->setText(Words::name(GameKind::Link));
    m_link.pitch->setText(tr("Join equal tiles by a path of at most two turns: alone, in a "
                             "marathon or in a battle. Every deal can be won."));
    m_gomoku.name->setText(Words::name(GameKind::Gomoku));
    m_gomoku.pitch->setText(tr("Get five in a row, against a friend or nine levels of computer."));
    for (const Offer *offer : {&m_link, &m_gomoku}) {
        offer->summary->setText(offer->game.summary());
        offer->play->setText(offer->game.isInProgress() ? tr("Continue") : tr("Play"));
        offer->play->setAccessibleDescription(
            Words::joined({offer->name->text(), offer->summary->text()}));
    }
    const std::optional<net::SavedRoom> &unfinished = m_profile.network.unfinished();
    m_networkCard->setHidden(!unfinished);
    if (unfinished)
        m_networkGame->setText(
            tr("Unfinished network game: %1").arg(NetworkText::summary(*unfinished)));
    refreshDay();
    setFocusProxy((m_profile.settings->lastGame == GameKind::Link ? m_link : m_gomoku).play);
    update();
}

} // namespace lian

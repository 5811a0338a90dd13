#include "ui/journey/JourneyPage.h"

#include "text/Journey.h"
#include "ui/frame/Words.h"
#include "ui/journey/Demo.h"
#include "ui/journey/Journey.h"
#include "ui/journey/JourneyMap.h"
#include "ui/kit/Controls.h"
#include "ui/kit/RoundButton.h"
#include "ui/kit/Stars.h"
#include "ui/link/Prizes.h"
#include "views/art/Sceneries.h"

#include <QBoxLayout>
#include <QScrollArea>

namespace lian {

namespace {

const Reward *nextReward(const HighScores &scores)
{
    const auto *next = std::ranges::upper_bound(rewards, scores.totalStars(), {}, &Reward::stars);
    return next == rewards.end() ? nullptr : next;
}

} // namespace

JourneyPage::JourneyPage(Router &router, ScoreBook &scores, const Picture::Paint &traveller)
    : Page(router, GameKind::Link)
    , m_scores(scores.highScores())
    , m_stars(newLabel(TextStyle::Heading))
    , m_reward(newLabel(TextStyle::Body))
    , m_skip(newButton())
    , m_map(new JourneyMap(m_scores, traveller))
    , m_scroller(new QScrollArea)
{
    m_scroller->setWidget(m_map);
    m_scroller->setWidgetResizable(true);
    m_scroller->setFrameShape(QFrame::NoFrame);
    m_scroller->setFocusPolicy(Qt::NoFocus);
    m_scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_scroller->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(newHeader(scores));
    layout->addWidget(m_scroller, 1);

    connect(&scores, &ScoreBook::changed, this, &JourneyPage::refreshIfShown);
    connect(m_map, &JourneyMap::levelChosen, this,
            [&router](int level) { router.open(PlayLevel{level}); });
    connect(m_map, &JourneyMap::placeWanted, this, [this](QPoint place) {
        m_scroller->ensureVisible(place.x(), place.y(), 0, m_scroller->height() * 2 / 5);
    });
}

QLayout *JourneyPage::newHeader(ScoreBook &scores)
{
    auto *home = new RoundButton(router().action(command::home), Glyph::Home, 40);
    home->setColour(accentOf(Scenery::Meadow));
    auto *star =
        new Picture([](QPainter &painter, const QRectF &rect) { paintStar(painter, rect, true); });
    star->setFixedSize(32, 32);
    m_rewardPicture = new Picture([this](QPainter &painter, const QRectF &rect) {
        if (const Reward *reward = nextReward(m_scores))
            Prizes::paint(reward->prize, painter, rect);
    });
    m_rewardPicture->setFixedSize(54, 42);
    m_stars->setWordWrap(false);
    m_reward->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    connect(m_skip, &QPushButton::clicked, this, [this, &scores] {
        scores.skipLevel(m_scores.nextJourneyLevel());
        setFocus();
    });

    auto *row = new QHBoxLayout;
    row->setContentsMargins(8, 6, 12, 6);
    row->setSpacing(8);
    for (QWidget *widget : std::initializer_list<QWidget *>{home, star, m_stars, m_skip})
        row->addWidget(widget);
    row->addWidget(m_reward, 1);
    row->addWidget(m_rewardPicture);
    return row;
}

QString JourneyPage::title() const
{
    return Words::joined({Words::name(GameKind::Link), tr("Journey")});
}

void JourneyPage::refresh()
{
    const int stars = m_scores.totalStars();
    const int next = m_scores.nextJourneyLevel();
    const Reward *reward = nextReward(m_scores);
    m_stars->setText(QStringLiteral("%1 / %2").arg(stars).arg(3 * Journey::levelCount()));
    m_stars->setAccessibleName(tr("%1 of %2 stars").arg(stars).arg(3 * Journey::levelCount()));
    m_reward->setText(reward ? tr("%n more star(s) to unlock:", nullptr, reward->stars - stars)
                                   + u'\n' + Prizes::name(reward->prize)
                             : tr("Everything is unlocked!"));
    m_rewardPicture->update();
    m_skip->setText(tr("Skip Level %1").arg(next));
    m_skip->setVisible(m_scores.maySkip(next) && next < Journey::levelCount());
    m_map->refresh();
    setFocusProxy(m_map->currentStop());
}

void JourneyPage::showEvent(QShowEvent *event)
{
    Page::showEvent(event);
    // Once the map has its size.
    QMetaObject::invokeMethod(
        m_map, [this] { emit m_map->placeWanted(m_map->currentStop()->geometry().center()); },
        Qt::QueuedConnection);
}

void addJourney(Router &router, ScoreBook &scores, const LocalLink &game, Settings &settings,
                const Picture::Paint &traveller)
{
    const auto page =
        router.addPage([&, traveller] { return new JourneyPage(router, scores, traveller); });
    router.bindEntry(command::journey, [&router, page] { router.showPage(page()); });
    router.handle<ShowJourney>([&router, page](ShowJourney) { router.showPage(page()); });
    QObject::connect(&game, &LocalLink::started, &router, [&] {
        // Elsewhere the player has chosen the rules, or the last board's card has named them.
        const LinkRecipe &recipe = game.game().recipe;
        if (recipe.track() != LinkTrack::Classic && !recipe.run && !router.isHeld())
            showWhatIsNew(recipe, settings, router.window());
    });
}

} // namespace lian

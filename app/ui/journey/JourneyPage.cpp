#include "ui/journey/JourneyPage.h"

#include "text/Journey.h"
#include "ui/frame/Words.h"
#include "ui/journey/Journey.h"
#include "ui/journey/LevelButton.h"
#include "ui/kit/Controls.h"
#include "ui/link/Commands.h"
#include "ui/link/LinkTitles.h"
#include "views/art/Canvas.h"

#include <QButtonGroup>
#include <QGridLayout>

namespace lian {

JourneyPage::JourneyPage(Router &router, const ScoreBook &scores)
    : Page(router, GameKind::Link)
    , m_scores(scores.highScores())
    , m_heading(newLabel(TextStyle::Heading))
    , m_progress(newLabel(TextStyle::Quiet))
{
    constexpr int columns = 8;
    auto *layout = new QGridLayout(this);
    layout->setContentsMargins(16, 4, 16, 14);
    layout->setHorizontalSpacing(14);
    layout->setVerticalSpacing(10);
    layout->addWidget(m_heading, 0, 0, 1, 2);
    layout->addWidget(m_progress, 0, 2, 1, columns - 2);
    m_progress->setAlignment(Qt::AlignRight | Qt::AlignVCenter);

    auto *group = new QButtonGroup(this); // Within a group the arrow keys move by position.
    group->setExclusive(false);
    for (int index = 0; index < Journey::levelCount(); ++index) {
        const int row = index / columns;
        const int column = row % 2 == 0 ? index % columns : columns - 1 - index % columns;
        m_levels.push_back(new LevelButton(index + 1));
        layout->addWidget(m_levels.back(), row + 1, column);
        layout->setRowStretch(row + 1, 1);
        layout->setColumnStretch(column, 1);
        group->addButton(m_levels.back(), index + 1);
    }
    connect(group, &QButtonGroup::idClicked, this,
            [&router](int level) { router.open(PlayLevel{level}); });
}

QString JourneyPage::title() const
{
    return Words::joined({Words::name(GameKind::Link), tr("Journey")});
}

void JourneyPage::refresh()
{
    const int count = Journey::levelCount();
    const int next = m_scores.nextJourneyLevel();
    int stars = 0;
    for (int level = 1; level <= count; ++level) {
        stars += m_scores.journeyStars.value(level);
        m_levels[level - 1]->setProgress(m_scores.journeyStars.value(level), level == next);
    }
    m_heading->setText(tr("Journey"));
    m_progress->setText(
        Words::joined({next > count ? tr("Every level cleared!")
                                    : tr("Next: %1").arg(LinkTitles::journeyLevel(next)),
                       tr("%1 of %2 stars").arg(stars).arg(3 * count)}));
    setFocusProxy(m_levels[std::min(next, count) - 1]);
    update();
}

void JourneyPage::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    const int reached = m_scores.nextJourneyLevel();
    for (int index = 1; index < std::ssize(m_levels); ++index) {
        painter.setPen(QPen(index < reached ? palette().highlight() : palette().mid(), 6));
        painter.drawLine(m_levels[index - 1]->geometry().center(),
                         m_levels[index]->geometry().center());
    }
}

void addJourney(Router &router, const ScoreBook &scores)
{
    const auto page = router.addPage([&] { return new JourneyPage(router, scores); });
    router.bindEntry(command::journey, [&router, page] { router.showPage(page()); });
    router.handle<ShowJourney>([&router, page](ShowJourney) { router.showPage(page()); });
}

} // namespace lian

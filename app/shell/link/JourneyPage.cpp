#include "shell/link/JourneyPage.h"

#include "shell/Services.h"
#include "shell/Words.h"
#include "shell/link/LevelButton.h"
#include "shell/link/LinkTitles.h"
#include "shell/widgets/Controls.h"
#include "text/Journey.h"
#include "views/art/Canvas.h"

#include <QButtonGroup>
#include <QGridLayout>

namespace lian {

JourneyPage::JourneyPage(Services &services)
    : Page(services)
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
    connect(group, &QButtonGroup::idClicked, this, &JourneyPage::levelChosen);
}

QString JourneyPage::title() const
{
    return Words::joined({Words::name(GameKind::Link), tr("Journey")});
}

void JourneyPage::refresh()
{
    const Records &records = services().records.records();
    const int count = Journey::levelCount();
    const int next = records.nextJourneyLevel();
    int stars = 0;
    for (int level = 1; level <= count; ++level) {
        stars += records.journeyStars.value(level);
        m_levels[level - 1]->setProgress(records.journeyStars.value(level), level == next);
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
    const int reached = services().records.records().nextJourneyLevel();
    for (int index = 1; index < std::ssize(m_levels); ++index) {
        painter.setPen(QPen(index < reached ? palette().highlight() : palette().mid(), 6));
        painter.drawLine(m_levels[index - 1]->geometry().center(),
                         m_levels[index]->geometry().center());
    }
}

} // namespace lian

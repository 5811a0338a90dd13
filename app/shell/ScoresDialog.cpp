#include "shell/ScoresDialog.h"

#include "shell/Words.h"
#include "shell/link/LinkTitles.h"
#include "shell/widgets/Controls.h"
#include "shell/widgets/Picker.h"
#include "shell/widgets/Table.h"

#include <QCollator>
#include <QHeaderView>

namespace lian {

ScoresDialog::ScoresDialog(Records records, GameKind game, const QString &ranking, QWidget *parent)
    : Dialog(parent, tr("Scores"))
    , m_records(std::move(records))
    , m_game(game)
    , m_rankings(new QComboBox)
    , m_table(new Table)
{
    QStringList keys = m_records.linkResults.keys();
    QCollator order(QLocale::English);
    order.setNumericMode(true);
    std::ranges::sort(keys, order);
    for (const QString &key : keys)
        m_rankings->addItem(LinkTitles::ranking(key), key);
    m_rankings->setCurrentIndex(std::max(m_rankings->findData(ranking), 0));
    m_rankings->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_rankings->setAccessibleName(tr("Mode"));
    connect(m_rankings, &QComboBox::currentIndexChanged, this, &ScoresDialog::refresh);

    body()->addWidget(newButtonPicker(m_game, Words::name, [this] { refresh(); }));
    body()->addWidget(m_rankings);
    body()->addWidget(m_table->onCard(), 1);
    m_table->setAccessibleName(tr("Scores"));
    m_table->setEmptyText(tr("Clear a board, and your result will be here."));
    resize(560, 460);
    refresh();
}

void ScoresDialog::refresh()
{
    const bool isLink = m_game == GameKind::Link;
    m_rankings->setHidden(!isLink || m_rankings->count() == 0);
    m_table->setColumnCount(isLink ? 4 : 5);
    isLink ? showLinkResults() : showGomokuResults();
    m_table->header()->setSectionResizeMode(0, isLink ? QHeaderView::Stretch
                                                      : QHeaderView::ResizeToContents);
}

void ScoresDialog::showLinkResults()
{
    QList<QStringList> rows;
    for (const LinkResult &result :
         m_records.linkResults.value(m_rankings->currentData().toString())) {
        rows.append({QString::number(result.score), clockText(result.time),
                     QLocale().toString(result.date, QLocale::ShortFormat),
                     result.isAssisted ? tr("assisted") : QString()});
    }
    m_table->setHeaderLabels({tr("Score"), tr("Time"), tr("Date"), QString()});
    m_table->setRows(rows);
}

void ScoresDialog::showGomokuResults()
{
    QList<QStringList> rows;
    for (int level = PlayerSpec::minLevel; level <= PlayerSpec::maxLevel; ++level) {
        const LevelTally tally = m_records.gomokuTallies.value(level);
        rows.append({Words::levelName(level), QString::number(tally.wins - tally.assistedWins),
                     QString::number(tally.assistedWins), QString::number(tally.draws),
                     QString::number(tally.losses)});
    }
    m_table->setHeaderLabels({tr("Opponent"), tr("Won"), tr("With help"), tr("Drawn"), tr("Lost")});
    m_table->setRows(rows);
}

} // namespace lian

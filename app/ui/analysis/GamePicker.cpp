#include "ui/analysis/GamePicker.h"

#include "ui/kit/Card.h"

#include <QLineEdit>
#include <QListView>
#include <QStringListModel>
#include <QVBoxLayout>

namespace lian {

GamePicker::GamePicker(QWidget *parent, const QStringList &summaries)
    : Dialog(parent, tr("Choose a Game"), tr("Open"))
    , m_model(new QStringListModel(this))
    , m_list(new QListView)
{
    auto *search = new QLineEdit;
    search->setPlaceholderText(tr("Find a player, an event or a date"));
    search->setAccessibleName(search->placeholderText());
    search->setClearButtonEnabled(true);
    connect(search, &QLineEdit::textChanged, this, [this, summaries](const QString &words) {
        m_finder.run(std::bind_front(matching, summaries, words),
                     std::bind_front(&GamePicker::showMatches, this));
    });

    m_list->setAccessibleName(tr("Choose a Game"));
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setEditTriggers(QListView::NoEditTriggers);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setUniformItemSizes(true);
    m_list->setSpacing(2);
    m_list->setLayoutMode(QListView::Batched);
    m_list->setBatchSize(10'000);
    m_list->setModel(m_model);
    connect(m_list, &QListView::doubleClicked, this, &QDialog::accept);

    auto *card = new Card;
    (new QVBoxLayout(card))->addWidget(m_list);
    body()->addWidget(search);
    body()->addWidget(card, 1);
    showMatches(matching(summaries, {}, {}));
    m_list->setFocus();
    resize(700, 480);
}

int GamePicker::game() const
{
    return m_games.at(m_list->currentIndex().row());
}

GamePicker::Matches GamePicker::matching(const QStringList &summaries, const QString &words,
                                         const std::stop_token &stop)
{
    const QStringList wanted = words.simplified().split(u' ', Qt::SkipEmptyParts);
    Matches matches;
    for (int game = 0; game < summaries.size() && !stop.stop_requested(); ++game) {
        const auto isThere = [&](const QString &word) {
            return summaries[game].contains(word, Qt::CaseInsensitive);
        };
        if (std::ranges::all_of(wanted, isThere)) {
            matches.summaries.append(summaries[game]);
            matches.games.append(game);
        }
    }
    return matches;
}

void GamePicker::showMatches(const Matches &matches)
{
    m_games = matches.games;
    m_model->setStringList(matches.summaries);
    m_list->setCurrentIndex(m_model->index(0));
    const QString count = tr("%Ln game(s)", nullptr, static_cast<int>(m_games.size()));
    m_games.isEmpty() ? setObjection(count) : setNote(count);
}

} // namespace lian

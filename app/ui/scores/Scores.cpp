#include "ui/scores/Scores.h"

#include "ui/frame/Words.h"
#include "ui/kit/Dialog.h"
#include "ui/kit/ListView.h"
#include "ui/kit/Picker.h"
#include "ui/link/LinkTitles.h"
#include "ui/scores/ResultsModel.h"

#include <QCollator>
#include <QHeaderView>

namespace lian {

/// A row for each of the computer's levels.
class TalliesModel final : public ListModel<LevelTally>
{
    Q_DECLARE_TR_FUNCTIONS(TalliesModel)

public:
    explicit TalliesModel(const ScoreBook &scores)
        : m_scores(scores)
    {
        follow(scores, &ScoreBook::changed);
    }

private:
    std::vector<LevelTally> read() const override
    {
        std::vector<LevelTally> tallies;
        for (int level = PlayerSpec::minLevel; level <= PlayerSpec::maxLevel; ++level)
            tallies.push_back(m_scores.highScores().gomokuTallies.value(level));
        return tallies;
    }

    QStringList headings() const override
    {
        return {tr("Opponent"), tr("Won"), tr("With help"), tr("Drawn"), tr("Lost")};
    }

    QStringList texts(const LevelTally &tally, int level) const override
    {
        return {PlayerSpec::levelTitle(level), QString::number(tally.wins - tally.assistedWins),
                QString::number(tally.assistedWins), QString::number(tally.draws),
                QString::number(tally.losses)};
    }

    const ScoreBook &m_scores;
};

/// The best Link results of each mode, and the Gomoku results against each level.
class ScoresDialog : public Dialog
{
    Q_DECLARE_TR_FUNCTIONS(ScoresDialog)

public:
    /// `ranking` is the key of the Link mode to show first, if it has results.
    ScoresDialog(const ScoreBook &scores, GameKind game, const QString &ranking, QWidget *parent)
        : Dialog(parent, tr("Scores"))
        , m_game(game)
    {
        auto *rankings = new QComboBox;
        QStringList keys = scores.highScores().linkResults.keys();
        QCollator order(QLocale::English);
        order.setNumericMode(true);
        std::ranges::sort(keys, order);
        for (const QString &key : keys)
            rankings->addItem(LinkTitles::ranking(key), key);
        rankings->setCurrentIndex(std::max(rankings->findData(ranking), 0));
        rankings->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        rankings->setAccessibleName(tr("Mode"));

        auto *results =
            new ResultsModel(scores, [rankings] { return rankings->currentData().toString(); });
        connect(rankings, &QComboBox::currentIndexChanged, results, &ResultsModel::refresh);
        auto *link = new ListView(results);
        auto *gomoku = new ListView(new TalliesModel(scores));
        link->setEmptyText(tr("Clear a board, and your result will be here."));
        gomoku->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);

        const auto showGame = [=, this] {
            rankings->setHidden(m_game != GameKind::Link || keys.isEmpty());
            link->parentWidget()->setHidden(m_game != GameKind::Link);
            gomoku->parentWidget()->setHidden(m_game == GameKind::Link);
        };
        body()->addWidget(newButtonPicker(m_game, Words::name, showGame));
        body()->addWidget(rankings);
        for (ListView *list : {link, gomoku}) {
            list->setAccessibleName(tr("Scores"));
            body()->addWidget(list->onCard(), 1);
        }
        showGame();
        resize(560, 460);
    }

private:
    GameKind m_game;
};

void addScores(Router &router, const ScoreBook &scores, const LocalLink &link,
               const Settings &settings)
{
    router.bind(command::scores, {[&] {
                    (new ScoresDialog(scores, settings->lastGame, link.game().recipe.rankingKey(),
                                      router.window()))
                        ->open();
                }});
}

} // namespace lian

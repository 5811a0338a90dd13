#pragma once

#include "models/ListModel.h"
#include "storage/ScoreBook.h"
#include "ui/frame/Words.h"
#include "ui/kit/Controls.h"

#include <QCoreApplication>

namespace lian {

/// The best results of one ranking. Call refresh() when `ranking` would give another key.
class ResultsModel final : public ListModel<LinkResult>
{
    Q_DECLARE_TR_FUNCTIONS(ResultsModel)

public:
    ResultsModel(const ScoreBook &scores, std::function<QString()> ranking)
        : m_scores(scores)
        , m_ranking(std::move(ranking))
    {
        follow(scores, &ScoreBook::changed);
    }

private:
    std::vector<LinkResult> read() const override
    {
        return m_scores.highScores().linkResults.value(m_ranking());
    }
    QStringList headings() const override
    {
        return {tr("Best"), tr("Time"), tr("Date"), tr("Notes")};
    }

    QStringList texts(const LinkResult &result, int) const override
    {
        return {QString::number(result.score), clockText(result.time),
                QLocale().toString(result.date, QLocale::ShortFormat),
                Words::joined(
                    {result.boards > 0 ? tr("%n board(s)", nullptr, result.boards) : QString(),
                     result.isAssisted ? tr("assisted") : QString()})};
    }

    const ScoreBook &m_scores;
    std::function<QString()> m_ranking;
};

} // namespace lian

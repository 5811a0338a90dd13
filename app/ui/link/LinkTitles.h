#pragma once

#include "storage/HighScores.h"
#include "storage/LinkRecipe.h"

#include <QCoreApplication>

namespace lian {

/// What games of Link are called.
class LinkTitles
{
    Q_DECLARE_TR_FUNCTIONS(LinkTitles)

public:
    /// Of a level, as it is shown.
    static constexpr int longestName = 60;

    /// "Normal · Timed", "Level 3 · Heart"
    static QString title(const LinkRecipe &recipe);
    /// The shift and the edge, where they are not the usual ones.
    static QString variations(link::Shift shift, link::Edge edge);
    /// The name of a ranking; see LinkRecipe::rankingKey().
    static QString ranking(const QString &key);
    static QString journeyLevel(int level);

    static QString streak(int days);
    /// "1840 points · 3:12", without the time if `isGentle`.
    static QString dailyResult(const LinkResult &result, bool isGentle);
    /// A few lines to send to a friend. Precondition: that day's board is cleared.
    static QString dailyReport(const HighScores &scores, QDate board, QDate today, bool isGentle);

private:
    static QString classic(const link::Setup &setup, bool isGentle);
};

} // namespace lian

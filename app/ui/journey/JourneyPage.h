#pragma once

#include "storage/ScoreBook.h"
#include "ui/frame/Page.h"
#include "ui/kit/Picture.h"

class QLabel;
class QPushButton;
class QScrollArea;

namespace lian {

class JourneyMap;

/// The journey's map, under the stars so far and the next thing that they unlock.
class JourneyPage : public Page
{
    Q_OBJECT

public:
    JourneyPage(Router &router, ScoreBook &scores, const Picture::Paint &traveller);

    QString title() const override;

protected:
    void refresh() override;
    void showEvent(QShowEvent *event) override;

private:
    QLayout *newHeader(ScoreBook &scores);

    const HighScores &m_scores;
    QLabel *m_stars;
    QLabel *m_reward;
    QWidget *m_rewardPicture = nullptr;
    QPushButton *m_skip;
    JourneyMap *m_map;
    QScrollArea *m_scroller;
};

} // namespace lian

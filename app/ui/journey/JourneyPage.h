#pragma once

#include "ui/frame/Page.h"
#include "ui/scores/Scores.h"

class QLabel;

namespace lian {

class LevelButton;

/// The journey's map: a winding road through all the levels.
class JourneyPage : public Page
{
    Q_OBJECT

public:
    JourneyPage(Router &router, const ScoreBook &scores);

    QString title() const override;
    CommandGroups tools() const override { return {{command::scores}}; }

protected:
    void refresh() override;
    void paintEvent(QPaintEvent *event) override;

private:
    const HighScores &m_scores;
    QLabel *m_heading;
    QLabel *m_progress;
    std::vector<LevelButton *> m_levels;
};

} // namespace lian

#pragma once

#include "shell/Page.h"

class QLabel;

namespace lian {

class LevelButton;

/// The journey's map: a winding road through all the levels.
class JourneyPage : public Page
{
    Q_OBJECT

public:
    explicit JourneyPage(Services &services);

    QString title() const override;
    std::vector<std::vector<Command>> tools() const override { return {{Command::Scores}}; }

signals:
    void levelChosen(int level);

protected:
    void refresh() override;
    void paintEvent(QPaintEvent *event) override;

private:
    QLabel *m_heading;
    QLabel *m_progress;
    std::vector<LevelButton *> m_levels;
};

} // namespace lian

#pragma once

#include "shell/BoardPage.h"
#include "shell/gomoku/GomokuDisplay.h"
#include "study/DrillController.h"

namespace lian {

class HeadingCard;
class Table;

/// Where puzzles are solved, and mistakes are tried again.
class DrillPage : public BoardPage
{
    Q_OBJECT

public:
    explicit DrillPage(Services &services);

    DrillController &controller() { return m_drill; }

    QString title() const override;
    std::vector<std::vector<Command>> tools() const override;
    void suspend() override { m_drill.suspend(); }
    void resume() override { m_drill.resume(); }

    /// Precondition: there is an exercise.
    void start(const std::vector<Exercise> &exercises);

protected:
    void refresh() override;

private:
    bool isRetry() const { return m_drill.count() > 0 && m_drill.exercise().mistake; }
    static QString task(const Exercise &exercise);
    Message message();
    Message finishedMessage();
    QString prompt() const;
    GomokuMarks marks() const;

    DrillController m_drill;
    GomokuDisplay m_display;
    HeadingCard *m_heading;
    Table *m_list;
    std::optional<gomoku::Foul> m_declinedFoul;
};

} // namespace lian

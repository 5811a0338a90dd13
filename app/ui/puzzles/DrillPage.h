#pragma once

#include "study/DrillController.h"
#include "ui/frame/BoardPage.h"
#include "ui/gomoku/GomokuDisplay.h"

namespace lian {

class HeadingCard;
class ListView;

/// Where puzzles are solved, and mistakes are tried again.
class DrillPage : public BoardPage
{
    Q_OBJECT

public:
    DrillPage(Router &router, DrillController &drill, const Settings &settings, Sounds &sounds);

    QString title() const override;
    CommandGroups tools() const override;

protected:
    void refresh() override;

private:
    bool isRetry() const { return m_drill.count() > 0 && m_drill.exercise().mistake; }
    Message message();
    Message finishedMessage();
    QString prompt() const;
    GomokuMarks marks() const;

    DrillController &m_drill;
    GomokuDisplay m_display;
    HeadingCard *m_heading;
    ListView *m_list;
    std::optional<gomoku::Foul> m_declinedFoul;
};

} // namespace lian

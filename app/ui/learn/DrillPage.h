#pragma once

#include "study/DrillController.h"
#include "ui/frame/BoardPage.h"
#include "ui/gomoku/GomokuDisplay.h"

namespace lian {

class HeadingCard;
class ListView;
class PuzzleBook;

/// Where lessons are played, puzzles solved, and mistakes tried again.
class DrillPage : public BoardPage
{
    Q_OBJECT

public:
    DrillPage(Router &router, DrillController &drill, const PuzzleBook &book,
              const Settings &settings, Sounds &sounds);

    QString title() const override;
    CommandGroups tools() const override;

protected:
    void refresh() override;

private:
    void bindCommands();
    QString standing() const;
    Message message();
    Message solvedMessage();
    std::vector<Choice> lineChoices();
    /// The next exercise, or where to go after the last.
    std::vector<Choice> waysOn();
    GomokuMarks marks() const;
    void addLessonMarks(GomokuMarks &marks) const;

    DrillController &m_drill;
    const PuzzleBook &m_book;
    std::optional<std::pair<Point, gomoku::Foul>> m_declinedFoul;
    GomokuDisplay m_display; ///< After all that marks() reads, which it calls at once.
    HeadingCard *m_heading;
    ListView *m_list;
};

} // namespace lian

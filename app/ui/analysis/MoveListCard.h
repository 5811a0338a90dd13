#pragma once

#include "ui/frame/Command.h"
#include "ui/kit/Card.h"

class QPushButton;

namespace lian {

class AnalysisController;
class ListView;

/// The current line of a record, and buttons to step through it.
class MoveListCard : public Card
{
    Q_OBJECT

public:
    explicit MoveListCard(AnalysisController &analysis);

    void refresh();
    /// For another record: forgets how far the list was scrolled.
    void rewind();

private:
    QLayout *newStepButtons();

    AnalysisController &m_analysis;
    ListView *m_moves;
    std::map<Command, QPushButton *> m_stepButtons;
};

} // namespace lian

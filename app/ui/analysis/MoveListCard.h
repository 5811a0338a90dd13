#pragma once

#include "ui/frame/Command.h"
#include "ui/kit/Card.h"

class QPushButton;

namespace lian {

class AnalysisController;
class CommentBox;
class ListView;

/// The current line of a record, buttons to step through it, and the current move's comment.
class MoveListCard : public Card
{
    Q_OBJECT

public:
    explicit MoveListCard(AnalysisController &analysis);

    void refresh();
    /// For another record: forgets how far the list was scrolled.
    void rewind();

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    QLayout *newStepButtons();

    AnalysisController &m_analysis;
    ListView *m_moves;
    CommentBox *m_comment;
    std::map<Command, QPushButton *> m_stepButtons;
};

} // namespace lian

#pragma once

#include "shell/Command.h"
#include "shell/widgets/Card.h"

class QPlainTextEdit;
class QPushButton;

namespace lian {

class AnalysisController;
class Table;

/// The current line of a record, buttons to step through it, and the current move's comment.
class MoveListCard : public Card
{
    Q_OBJECT

public:
    explicit MoveListCard(AnalysisController &analysis);

    void refresh();

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    QLayout *newStepButtons();

    AnalysisController &m_analysis;
    Table *m_moves;
    QPlainTextEdit *m_comment;
    std::map<Command, QPushButton *> m_stepButtons;
};

} // namespace lian

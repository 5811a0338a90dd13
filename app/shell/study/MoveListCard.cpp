#include "shell/study/MoveListCard.h"

#include "shell/Actions.h"
#include "shell/Words.h"
#include "shell/gomoku/GomokuText.h"
#include "shell/look/Icons.h"
#include "shell/study/CommentBox.h"
#include "shell/widgets/Table.h"
#include "study/AnalysisController.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QPushButton>

namespace lian {

MoveListCard::MoveListCard(AnalysisController &analysis)
    : m_analysis(analysis)
    , m_moves(new Table)
    , m_comment(new CommentBox)
{
    m_moves->setColumnCount(2);
    m_moves->setHeaderHidden(true);
    m_moves->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 8, 10, 8);
    layout->setSpacing(4);
    layout->addWidget(m_moves, 1);
    layout->addLayout(newStepButtons());
    layout->addWidget(m_comment);

    RecordDocument &document = analysis.document();
    connect(m_moves, &Table::rowChosen, this,
            [&document](int row) { document.goTo(document.line()[row].node); });
    connect(m_comment, &CommentBox::edited, &document, &RecordDocument::setComment);
}

QLayout *MoveListCard::newStepButtons()
{
    auto *row = new QHBoxLayout;
    row->setSpacing(4);
    const auto add = [&](Command command, Glyph glyph, void (RecordDocument::*step)()) {
        auto *button = new QPushButton(glyphIcon(glyph), {});
        button->setFocusPolicy(Qt::NoFocus); // The arrow keys do the same.
        button->setMinimumWidth(1);
        button->setFixedHeight(26);
        connect(button, &QPushButton::clicked, &m_analysis.document(), step);
        row->addWidget(m_stepButtons[command] = button);
    };
    add(Command::First, Glyph::First, &RecordDocument::goToStart);
    add(Command::Back, Glyph::Back, &RecordDocument::goBack);
    add(Command::Forward, Glyph::Forward, &RecordDocument::goForward);
    add(Command::Last, Glyph::Last, &RecordDocument::goToEnd);
    return row;
}

void MoveListCard::refresh()
{
    const RecordDocument &document = m_analysis.document();
    QList<QStringList> rows;
    for (const ListedMove &move : document.line()) {
        const review::MoveReview *reviewed = m_analysis.reviewOf(move.node);
        rows.append({QStringLiteral("%1.  %2 %3")
                         .arg(rows.size() + 1)
                         .arg(Words::name(move.colour),
                              GomokuText::move(move.move, document.record().boardSize())),
                     Words::joined({reviewed ? GomokuText::verdict(*reviewed) : QString(),
                                    move.variations > 1 ? tr("%n line(s)", nullptr, move.variations)
                                                        : QString(),
                                    move.hasComment ? tr("note") : QString()})});
    }
    m_moves->setAccessibleName(tr("Moves"));
    m_moves->setEmptyText(tr("The moves will be listed here."));
    m_moves->setRows(rows);
    m_moves->setChosenRow(document.moveNumber() - 1);

    for (const auto &[command, button] : m_stepButtons) {
        button->setToolTip(Actions::label(command));
        button->setAccessibleName(button->toolTip());
        button->setEnabled(command <= Command::Back ? document.canGoBack()
                                                    : document.canGoForward());
    }

    m_comment->setPlaceholderText(tr("Comment on this move"));
    m_comment->setAccessibleName(m_comment->placeholderText());
    m_comment->setComment(document.comment());
}

void MoveListCard::rewind()
{
    m_moves->scrollToTop();
}

void MoveListCard::resizeEvent(QResizeEvent *)
{
    const int line = m_comment->fontMetrics().lineSpacing();
    m_comment->setFixedHeight(std::clamp(height() / (5 * line), 1, 6) * line + 10);
}

} // namespace lian

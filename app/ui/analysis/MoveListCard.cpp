#include "ui/analysis/MoveListCard.h"

#include "study/AnalysisController.h"
#include "ui/analysis/Analysis.h"
#include "ui/analysis/LineModel.h"
#include "ui/kit/ListView.h"
#include "ui/kit/look/Icons.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QPushButton>

namespace lian {

MoveListCard::MoveListCard(AnalysisController &analysis)
    : m_analysis(analysis)
    , m_moves(new ListView(new LineModel(analysis)))
{
    m_moves->setHeaderHidden(true);
    m_moves->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 8, 10, 8);
    layout->setSpacing(4);
    layout->addWidget(m_moves, 1);
    layout->addLayout(newStepButtons());

    RecordDocument &document = analysis.document();
    connect(m_moves, &ListView::rowChosen, this,
            [&document](int row) { document.goTo(document.line()[row].node); });
}

QLayout *MoveListCard::newStepButtons()
{
    auto *row = new QHBoxLayout;
    row->setSpacing(4);
    const auto add = [&](const Command &command, void (RecordDocument::*step)()) {
        auto *button = new QPushButton(glyphIcon(*command.glyph), {});
        button->setFocusPolicy(Qt::NoFocus); // The arrow keys do the same.
        button->setMinimumWidth(1);
        button->setFixedHeight(26);
        connect(button, &QPushButton::clicked, &m_analysis.document(), step);
        row->addWidget(m_stepButtons[command] = button);
    };
    add(command::first, &RecordDocument::goToStart);
    add(command::back, &RecordDocument::goBack);
    add(command::forward, &RecordDocument::goForward);
    add(command::last, &RecordDocument::goToEnd);
    return row;
}

void MoveListCard::refresh()
{
    const RecordDocument &document = m_analysis.document();
    m_moves->setAccessibleName(tr("Moves"));
    m_moves->setEmptyText(tr("The moves will be listed here."));
    m_moves->setChosenRow(document.moveNumber() - 1);

    for (const auto &[command, button] : m_stepButtons) {
        button->setToolTip(command.label());
        button->setAccessibleName(button->toolTip());
        button->setEnabled(command == command::first || command == command::back
                               ? document.canGoBack()
                               : document.canGoForward());
    }
}

void MoveListCard::rewind()
{
    m_moves->scrollToTop();
}

} // namespace lian

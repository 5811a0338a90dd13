#include "ui/kit/ListView.h"

#include "ui/kit/Card.h"

#include <QHeaderView>
#include <QPainter>
#include <QScrollBar>
#include <QVBoxLayout>

namespace lian {

ListView::ListView(QAbstractItemModel *model)
{
    model->setParent(this);
    setModel(model);
    setEditTriggers(NoEditTriggers);
    setFrameShape(NoFrame);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    setSelectionMode(NoSelection);
    setFocusPolicy(Qt::TabFocus); // A stray click must not take the keys from the board.
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    header()->setSectionResizeMode(QHeaderView::Stretch);
    header()->setSectionsMovable(false);
    header()->setForegroundRole(QPalette::PlaceholderText);
    for (const auto signal : {&QTreeView::clicked, &QTreeView::activated})
        connect(this, signal, this,
                [this](const QModelIndex &index) { emit rowChosen(index.row()); });
}

void ListView::setChosenRow(int row)
{
    setSelectionMode(SingleSelection);
    if (std::exchange(m_chosenRow, row) != row || !selectionModel()->hasSelection())
        setCurrentIndex(model()->index(row, 0));
}

void ListView::setEmptyText(const QString &text)
{
    if (std::exchange(m_emptyText, text) != text)
        viewport()->update();
}

QWidget *ListView::onCard()
{
    auto *card = new Card;
    auto *layout = new QVBoxLayout(card);
    layout->setContentsMargins(10, 6, 10, 8);
    layout->addWidget(this);
    return card;
}

void ListView::resizeEvent(QResizeEvent *event)
{
    // The cards above grow and shrink with what they say, and must not push the place out of view.
    const bool wasAtEnd = verticalScrollBar()->value() > 0
                          && verticalScrollBar()->value() == verticalScrollBar()->maximum();
    QTreeView::resizeEvent(event);
    if (selectionModel()->hasSelection())
        scrollTo(currentIndex());
    else if (wasAtEnd)
        scrollToBottom();
}

void ListView::paintEvent(QPaintEvent *event)
{
    QTreeView::paintEvent(event);
    if (model()->rowCount() > 0 || viewport()->height() < 2 * fontMetrics().height())
        return;
    QPainter painter(viewport());
    painter.setPen(palette().color(QPalette::PlaceholderText));
    painter.drawText(viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap, m_emptyText);
}

} // namespace lian

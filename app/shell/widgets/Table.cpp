#include "shell/widgets/Table.h"

#include "shell/widgets/Card.h"

#include <QHeaderView>
#include <QPainter>
#include <QScrollBar>
#include <QVBoxLayout>

namespace lian {

Table::Table(QWidget *parent)
    : QTreeWidget(parent)
{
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
    for (const auto signal : {&QTreeWidget::clicked, &QTreeWidget::activated})
        connect(this, signal, this,
                [this](const QModelIndex &index) { emit rowChosen(index.row()); });
}

void Table::setRows(const QList<QStringList> &rows)
{
    if (std::exchange(m_rows, rows) == rows)
        return;
    // In place, so that the list stays scrolled as it was.
    while (topLevelItemCount() > rows.size())
        delete topLevelItem(topLevelItemCount() - 1);
    for (int row = 0; row < rows.size(); ++row) {
        QTreeWidgetItem *item =
            row < topLevelItemCount() ? topLevelItem(row) : new QTreeWidgetItem(this);
        for (int column = 0; column < std::max<int>(item->columnCount(), rows[row].size());
             ++column)
            item->setText(column, rows[row].value(column));
    }
}

void Table::setChosenRow(int row)
{
    setSelectionMode(SingleSelection);
    if (std::exchange(m_chosenRow, row) != row || selectedItems().isEmpty())
        setCurrentItem(topLevelItem(row));
}

void Table::setEmptyText(const QString &text)
{
    if (std::exchange(m_emptyText, text) != text)
        viewport()->update();
}

QWidget *Table::onCard()
{
    auto *card = new Card;
    auto *layout = new QVBoxLayout(card);
    layout->setContentsMargins(10, 6, 10, 8);
    layout->addWidget(this);
    return card;
}

void Table::resizeEvent(QResizeEvent *event)
{
    // The cards above grow and shrink with what they say, and must not push the place out of view.
    const bool wasAtEnd = verticalScrollBar()->value() > 0
                          && verticalScrollBar()->value() == verticalScrollBar()->maximum();
    QTreeWidget::resizeEvent(event);
    if (!selectedItems().isEmpty())
        scrollToItem(currentItem());
    else if (wasAtEnd)
        scrollToBottom();
}

void Table::paintEvent(QPaintEvent *event)
{
    QTreeWidget::paintEvent(event);
    if (!m_rows.isEmpty() || viewport()->height() < 2 * fontMetrics().height())
        return;
    QPainter painter(viewport());
    painter.setPen(palette().color(QPalette::PlaceholderText));
    painter.drawText(viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap, m_emptyText);
}

} // namespace lian

#include "shell/widgets/Table.h"

#include "shell/widgets/Card.h"

#include <QHeaderView>
#include <QPainter>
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
}

void Table::setRows(const QList<QStringList> &rows)
{
    if (std::exchange(m_rows, rows) == rows)
        return;
    clear();
    for (const QStringList &row : rows)
        addTopLevelItem(new QTreeWidgetItem(row));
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

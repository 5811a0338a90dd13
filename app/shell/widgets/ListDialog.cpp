#include "shell/widgets/ListDialog.h"

#include "shell/widgets/Table.h"

#include <QVBoxLayout>

namespace lian {

ListDialog::ListDialog(QWidget *parent, const QString &heading, const QString &acceptLabel,
                       const QStringList &columns)
    : Dialog(parent, heading, acceptLabel)
    , m_table(new Table)
{
    m_table->setAccessibleName(heading);
    m_table->setFocusPolicy(Qt::StrongFocus);
    m_table->setHeaderLabels(columns);
    m_table->setHeaderHidden(columns.isEmpty());
    body()->addWidget(m_table->onCard(), 1);
    connect(m_table, &Table::doubleClicked, this, &QDialog::accept);
    resize(columns.isEmpty() ? 520 : 700, 440);
}

void ListDialog::setRows(const QList<QStringList> &rows)
{
    m_table->setRows(rows);
    m_table->setChosenRow(std::max(row(), 0));
    setAcceptable(!rows.isEmpty());
}

int ListDialog::row() const
{
    return m_table->currentIndex().row();
}

void ListDialog::choose(QWidget *parent, const QString &heading, const QString &acceptLabel,
                        const QStringList &items, const std::function<void(int)> &onChosen)
{
    QList<QStringList> rows;
    for (const QString &item : items)
        rows.append({item});
    auto *dialog = new ListDialog(parent, heading, acceptLabel);
    dialog->setRows(rows);
    connect(dialog, &QDialog::accepted, parent, [dialog, onChosen] { onChosen(dialog->row()); });
    dialog->open();
}

} // namespace lian

#include "ui/kit/ListDialog.h"

#include "ui/kit/ListView.h"

#include <QStringListModel>
#include <QVBoxLayout>

namespace lian {

ListDialog::ListDialog(QWidget *parent, const QString &heading, const QString &acceptLabel,
                       QAbstractItemModel *model)
    : Dialog(parent, heading, acceptLabel)
    , m_list(new ListView(model))
{
    m_list->setAccessibleName(heading);
    m_list->setFocusPolicy(Qt::StrongFocus);
    m_list->setHeaderHidden(model->columnCount() == 1);
    body()->addWidget(m_list->onCard(), 1);
    connect(m_list, &ListView::doubleClicked, this, &QDialog::accept);
    const auto keepOneChosen = [this, model] {
        m_list->setChosenRow(std::max(row(), 0));
        setAcceptable(model->rowCount() > 0);
    };
    for (const auto signal : {&QAbstractItemModel::rowsInserted, &QAbstractItemModel::rowsRemoved})
        connect(model, signal, this, keepOneChosen);
    keepOneChosen();
    resize(model->columnCount() == 1 ? 520 : 700, 440);
}

int ListDialog::row() const
{
    return m_list->currentIndex().row();
}

void ListDialog::choose(QWidget *parent, const QString &heading, const QString &acceptLabel,
                        const QStringList &items, const std::function<void(int)> &onChosen)
{
    auto *dialog = new ListDialog(parent, heading, acceptLabel, new QStringListModel(items));
    connect(dialog, &QDialog::accepted, parent, [dialog, onChosen] { onChosen(dialog->row()); });
    dialog->open();
}

} // namespace lian

#pragma once

#include "shell/widgets/Dialog.h"

namespace lian {

class Table;

/// Has the player pick one row of a table.
class ListDialog : public Dialog
{
    Q_OBJECT

public:
    /// With no `columns` the table has one column, and no heading.
    ListDialog(QWidget *parent, const QString &heading, const QString &acceptLabel,
               const QStringList &columns = {});

    Table *table() const { return m_table; }
    void setRows(const QList<QStringList> &rows);
    /// -1 while there are no rows.
    int row() const;

    static void choose(QWidget *parent, const QString &heading, const QString &acceptLabel,
                       const QStringList &items, const std::function<void(int)> &onChosen);

private:
    Table *m_table;
};

} // namespace lian

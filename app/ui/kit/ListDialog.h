#pragma once

#include "ui/kit/Dialog.h"

class QAbstractItemModel;

namespace lian {

class ListView;

/// Has the player pick one row of a list.
class ListDialog : public Dialog
{
    Q_OBJECT

public:
    /// It owns the model. A single column has no heading.
    ListDialog(QWidget *parent, const QString &heading, const QString &acceptLabel,
               QAbstractItemModel *model);

    ListView *list() const { return m_list; }
    /// -1 while there are no rows.
    int row() const;

    static void choose(QWidget *parent, const QString &heading, const QString &acceptLabel,
                       const QStringList &items, const std::function<void(int)> &onChosen);

private:
    ListView *m_list;
};

} // namespace lian

#include "views/AccessibleCell.h"

#include "views/GridView.h"

namespace lian {

AccessibleCell::AccessibleCell(GridView *view, Point cell)
    : m_view(view)
    , m_cell(cell)
{
}

void *AccessibleCell::interface_cast(QAccessible::InterfaceType type)
{
    if (type == QAccessible::TableCellInterface)
        return static_cast<QAccessibleTableCellInterface *>(this);
    if (type == QAccessible::ActionInterface)
        return static_cast<QAccessibleActionInterface *>(this);
    return nullptr;
}

bool AccessibleCell::isValid() const
{
    return m_view && m_view->model().hasIndex(m_cell.y, m_cell.x);
}

QAccessibleInterface *AccessibleCell::parent() const
{
    return QAccessible::queryAccessibleInterface(m_view);
}

QString AccessibleCell::text(QAccessible::Text kind) const
{
    if (kind != QAccessible::Name)
        return {};
    return m_view->isVeiled() ? GridView::tr("Paused")
                              : m_view->cellData(m_cell, Qt::AccessibleTextRole).toString();
}

QRect AccessibleCell::rect() const
{
    return m_view->grid().cellRect(m_cell).toRect().translated(m_view->mapToGlobal(QPoint()));
}

QAccessible::State AccessibleCell::state() const
{
    QAccessible::State state;
    state.focusable = true;
    state.focused = m_view->hasFocus() && m_view->currentCell() == m_cell;
    state.invisible = !m_view->isVisible();
    return state;
}

void AccessibleCell::doAction(const QString &name)
{
    m_view->setFocus();
    m_view->setCurrentCell(m_cell);
    if (name == pressAction())
        emit m_view->cellActivated(m_cell);
}

} // namespace lian

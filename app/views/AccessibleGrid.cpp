#include "views/AccessibleGrid.h"

#include "views/AccessibleCell.h"
#include "views/GridView.h"

namespace lian {
namespace {

QAccessibleInterface *createInterface(const QString &, QObject *object)
{
    auto *view = qobject_cast<GridView *>(object);
    return view ? new AccessibleGrid(view) : nullptr;
}

} // namespace

AccessibleGrid::AccessibleGrid(GridView *view)
    : QAccessibleWidget(view, QAccessible::Table)
{
}

AccessibleGrid::~AccessibleGrid()
{
    for (const auto &[cell, id] : m_cells)
        QAccessible::deleteAccessibleInterface(id);
}

void AccessibleGrid::install()
{
    QAccessible::installFactory(createInterface);
}

void AccessibleGrid::reportFocus(GridView &view)
{
    if (!QAccessible::isActive() || !view.hasFocus())
        return;
    if (QAccessibleInterface *cell = QAccessible::queryAccessibleInterface(&view)->focusChild()) {
        QAccessibleEvent event(cell, QAccessible::Focus);
        QAccessible::updateAccessibility(&event);
    }
}

void AccessibleGrid::reportChange(GridView &view, Point cell)
{
    if (!QAccessible::isActive())
        return;
    QAccessibleTableInterface *table =
        QAccessible::queryAccessibleInterface(&view)->tableInterface();
    QAccessibleEvent event(table->cellAt(cell.y, cell.x), QAccessible::NameChanged);
    QAccessible::updateAccessibility(&event);
}

void AccessibleGrid::reportReset(GridView &view)
{
    QAccessibleTableModelChangeEvent event(&view, QAccessibleTableModelChangeEvent::ModelReset);
    QAccessible::updateAccessibility(&event);
}

void *AccessibleGrid::interface_cast(QAccessible::InterfaceType type)
{
    return type == QAccessible::TableInterface ? static_cast<QAccessibleTableInterface *>(this)
                                               : QAccessibleWidget::interface_cast(type);
}

QAccessibleInterface *AccessibleGrid::child(int index) const
{
    return columnCount() > 0 ? cellAt(index / columnCount(), index % columnCount()) : nullptr;
}

int AccessibleGrid::indexOfChild(const QAccessibleInterface *child) const
{
    const auto *cell = dynamic_cast<const AccessibleCell *>(child);
    return cell && cell->parent() == this ? cell->rowIndex() * columnCount() + cell->columnIndex()
                                          : -1;
}

QAccessibleInterface *AccessibleGrid::childAt(int x, int y) const
{
    const std::optional<Point> cell = view()->grid().cellAt(view()->mapFromGlobal(QPointF(x, y)));
    return cell ? cellAt(cell->y, cell->x) : nullptr;
}

QAccessibleInterface *AccessibleGrid::focusChild() const
{
    return view()->hasFocus() ? cellAt(view()->currentCell().y, view()->currentCell().x) : nullptr;
}

int AccessibleGrid::rowCount() const
{
    return view()->model().rowCount();
}

int AccessibleGrid::columnCount() const
{
    return view()->model().columnCount();
}

QAccessibleInterface *AccessibleGrid::cellAt(int row, int column) const
{
    if (!view()->model().hasIndex(row, column))
        return nullptr;
    const Point cell{column, row};
    if (!m_cells.contains(cell))
        m_cells[cell] = QAccessible::registerAccessibleInterface(new AccessibleCell(view(), cell));
    return QAccessible::accessibleInterface(m_cells[cell]);
}

QString AccessibleGrid::rowDescription(int row) const
{
    return view()->model().headerData(row, Qt::Vertical).toString();
}

QString AccessibleGrid::columnDescription(int column) const
{
    return view()->model().headerData(column, Qt::Horizontal).toString();
}

GridView *AccessibleGrid::view() const
{
    return static_cast<GridView *>(widget());
}

} // namespace lian

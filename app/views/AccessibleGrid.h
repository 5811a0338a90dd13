#pragma once

#include "core/Point.h"

#include <QAccessibleWidget>

#include <map>

namespace lian {

class GridView;

/// Presents a GridView to screen readers as a table.
class AccessibleGrid : public QAccessibleWidget, public QAccessibleTableInterface
{
public:
    explicit AccessibleGrid(GridView *view);
    ~AccessibleGrid() override;

    /// Registers the class with Qt. Calling it again does nothing.
    static void install();
    static void reportFocus(GridView &view);
    static void reportChange(GridView &view, Point cell);
    static void reportReset(GridView &view);

    void *interface_cast(QAccessible::InterfaceType type) override;
    int childCount() const override { return rowCount() * columnCount(); }
    QAccessibleInterface *child(int index) const override;
    int indexOfChild(const QAccessibleInterface *child) const override;
    QAccessibleInterface *childAt(int x, int y) const override;
    QAccessibleInterface *focusChild() const override;

    int rowCount() const override;
    int columnCount() const override;
    QAccessibleInterface *cellAt(int row, int column) const override;
    QString rowDescription(int row) const override;
    QString columnDescription(int column) const override;
    QAccessibleInterface *caption() const override { return nullptr; }
    QAccessibleInterface *summary() const override { return nullptr; }
    // A cell's interface is only a place, and stays good through any change of the model.
    void modelChange(QAccessibleTableModelChangeEvent *) override {}

    // A board has no selection in a table's sense. A chosen tile says so in its name.
    int selectedCellCount() const override { return 0; }
    int selectedColumnCount() const override { return 0; }
    int selectedRowCount() const override { return 0; }
    QList<QAccessibleInterface *> selectedCells() const override { return {}; }
    QList<int> selectedColumns() const override { return {}; }
    QList<int> selectedRows() const override { return {}; }
    bool isColumnSelected(int) const override { return false; }
    bool isRowSelected(int) const override { return false; }
    bool selectRow(int) override { return false; }
    bool selectColumn(int) override { return false; }
    bool unselectRow(int) override { return false; }
    bool unselectColumn(int) override { return false; }

private:
    GridView *view() const;

    mutable std::map<Point, QAccessible::Id> m_cells;
};

} // namespace lian

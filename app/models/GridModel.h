#pragma once

#include "core/Grid.h"

#include <QAbstractTableModel>

#include <utility>

namespace lian {

inline Point pointOf(const QModelIndex &index)
{
    return {index.column(), index.row()};
}

/// A read-only table of cells that reports exactly those which change.
template <typename Cell>
class GridModel : public QAbstractTableModel
{
public:
    using QAbstractTableModel::QAbstractTableModel;

    int rowCount(const QModelIndex &parent = {}) const override
    {
        return parent.isValid() ? 0 : m_cells.height();
    }

    int columnCount(const QModelIndex &parent = {}) const override
    {
        return parent.isValid() ? 0 : m_cells.width();
    }

    QVariant data(const QModelIndex &index, int role) const override
    {
        return index.isValid() ? cellData(pointOf(index), m_cells[pointOf(index)], role)
                               : QVariant();
    }

protected:
    virtual QVariant cellData(Point point, const Cell &cell, int role) const = 0;

    void setCells(Grid<Cell> cells)
    {
        if (cells.width() != m_cells.width() || cells.height() != m_cells.height()) {
            beginResetModel();
            m_cells = std::move(cells);
            endResetModel();
            return;
        }
        const Grid<Cell> before = std::exchange(m_cells, std::move(cells));
        for (const Point point : before.points()) {
            if (before[point] != m_cells[point])
                emit dataChanged(index(point.y, point.x), index(point.y, point.x));
        }
    }

private:
    Grid<Cell> m_cells;
};

} // namespace lian

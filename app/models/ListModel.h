#pragma once

#include <QAbstractTableModel>

#include <vector>

namespace lian {

/// A read-only list of typed rows, each shown as a few columns of text. The text is made when it is
/// asked for, and so is always in the current language.
template <typename Row>
class ListModel : public QAbstractTableModel
{
public:
    int rowCount(const QModelIndex &parent = {}) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
    }

    int columnCount(const QModelIndex &parent = {}) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(headings().size());
    }

    QVariant data(const QModelIndex &index, int role) const override
    {
        if (!index.isValid() || role != Qt::DisplayRole)
            return {};
        return texts(m_rows[index.row()], index.row() + 1).value(index.column());
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        return orientation == Qt::Horizontal && role == Qt::DisplayRole ? headings().value(section)
                                                                        : QVariant();
    }

    const Row &at(int row) const { return m_rows[row]; }

    /// Reads the rows again. It never resets, so a view stays scrolled as it was.
    void refresh()
    {
        std::vector<Row> rows = read();
        const int before = rowCount();
        const auto after = static_cast<int>(rows.size());
        if (after < before) {
            beginRemoveRows({}, after, before - 1);
            m_rows.erase(m_rows.begin() + after, m_rows.end());
            endRemoveRows();
        } else if (after > before) {
            beginInsertRows({}, before, after - 1);
            m_rows.insert(m_rows.end(), rows.begin() + before, rows.end());
            endInsertRows();
        }
        m_rows = std::move(rows);
        if (const int kept = std::min(before, after); kept > 0)
            emit dataChanged(index(0, 0), index(kept - 1, columnCount() - 1));
    }

protected:
    /// Reads now, and after each such signal. For the constructor of a final class.
    template <typename Source, typename Signal>
    void follow(const Source &source, Signal changed)
    {
        connect(&source, changed, this, [this] { refresh(); });
        refresh();
    }

    virtual std::vector<Row> read() const = 0;
    /// One for each column.
    virtual QStringList headings() const = 0;
    /// `number` counts the rows from 1.
    virtual QStringList texts(const Row &row, int number) const = 0;

private:
    std::vector<Row> m_rows;
};

} // namespace lian

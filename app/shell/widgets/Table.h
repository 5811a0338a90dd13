#pragma once

#include <QTreeWidget>

namespace lian {

/// A few columns of read-only text, to lie on a card.
class Table : public QTreeWidget
{
    Q_OBJECT

public:
    explicit Table(QWidget *parent = nullptr);

    void setRows(const QList<QStringList> &rows);
    /// Shown in the middle while there are no rows.
    void setEmptyText(const QString &text);

    /// A card with the table inside.
    QWidget *onCard();

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QList<QStringList> m_rows;
    QString m_emptyText;
};

} // namespace lian

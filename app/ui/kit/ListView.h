#pragma once

#include <QTreeView>

namespace lian {

/// A few columns of read-only text, to lie on a card.
class ListView : public QTreeView
{
    Q_OBJECT

public:
    /// It owns the model.
    explicit ListView(QAbstractItemModel *model);

    /// Shown in the middle while there are no rows.
    void setEmptyText(const QString &text);

    /// Lets the player pick a row, and marks this one. Nothing is marked outside the rows.
    void setChosenRow(int row);

    /// A card with the list inside.
    QWidget *onCard();

signals:
    /// By a click or by Enter.
    void rowChosen(int row);

protected:
    void resizeEvent(QResizeEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    QString m_emptyText;
    int m_chosenRow = -1;
};

} // namespace lian

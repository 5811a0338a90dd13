#pragma once

#include "base/Worker.h"
#include "study/SavableRecord.h"
#include "ui/kit/Dialog.h"

class QLineEdit;
class QTableView;

namespace lian {

class GamesModel;

/// Has the player find one game among a file's, which may be hundreds of thousands, in a table that
/// is filtered and sorted off the window's thread.
class GamePicker : public Dialog
{
    Q_OBJECT

public:
    /// How the table stands, so that it can be shown so again.
    struct Listing
    {
        QString words;
        int sortColumn = 0;
        Qt::SortOrder order = Qt::AscendingOrder;
        QList<int> games; ///< For each row, its place in the file. Empty at first, for all.
    };

    GamePicker(QWidget *parent, const std::vector<SharedRecord> &games, Listing listing,
               int current);

    /// Its place in the file. Precondition: the dialog can be accepted.
    int game() const;
    const Listing &listing() const { return m_listing; }

private:
    void relist();
    void showRows(const QList<int> &games);

    std::shared_ptr<const std::vector<SharedRecord>> m_games;
    Listing m_listing;
    int m_current;
    GamesModel *m_model;
    QLineEdit *m_search;
    QTableView *m_table;
    Worker m_lister;
};

} // namespace lian

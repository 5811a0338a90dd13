#pragma once

#include "shell/widgets/Dialog.h"
#include "storage/Records.h"
#include "storage/Settings.h"

class QComboBox;

namespace lian {

class Table;

/// The best Link results of each mode, and the Gomoku results against each level.
class ScoresDialog : public Dialog
{
    Q_OBJECT

public:
    /// `ranking` is the key of the Link mode to show first, if it has results.
    ScoresDialog(Records records, GameKind game, const QString &ranking, QWidget *parent);

private:
    void refresh();
    void showLinkResults();
    void showGomokuResults();

    Records m_records;
    GameKind m_game;
    QComboBox *m_rankings;
    Table *m_table;
};

} // namespace lian

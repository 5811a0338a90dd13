#pragma once

#include "shell/widgets/ListDialog.h"
#include "study/GameArchive.h"

namespace lian {

/// Lists the finished Gomoku games, to pick one for a review.
class HistoryDialog : public ListDialog
{
    Q_OBJECT

public:
    HistoryDialog(GameArchive &archive, QWidget *parent);

    /// Precondition: the dialog was accepted.
    const ArchivedGame &game() const { return *m_archive.entries()[row()].game; }

private:
    void refresh();

    GameArchive &m_archive;
};

} // namespace lian

#pragma once

#include "base/Worker.h"
#include "ui/kit/Dialog.h"

class QListView;
class QStringListModel;

namespace lian {

/// Has the player find one game among a file's, which may be hundreds of thousands.
class GamePicker : public Dialog
{
    Q_OBJECT

public:
    GamePicker(QWidget *parent, const QStringList &summaries);

    /// Its place in the file. Precondition: the dialog can be accepted.
    int game() const;

private:
    struct Matches
    {
        QStringList summaries;
        QList<int> games;
    };

    static Matches matching(const QStringList &summaries, const QString &words,
                            const std::stop_token &stop);
    void showMatches(const Matches &matches);

    QStringListModel *m_model;
    QListView *m_list;
    QList<int> m_games; ///< For each row.
    Worker m_finder;
};

} // namespace lian

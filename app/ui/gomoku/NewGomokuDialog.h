#pragma once

#include "storage/HighScores.h"
#include "storage/Settings.h"
#include "ui/kit/Dialog.h"

class QComboBox;
class QFormLayout;

namespace lian {

/// Chooses the players and the rules of a Gomoku game, and keeps the list of outside engines.
class NewGomokuDialog : public Dialog
{
    Q_OBJECT

public:
    NewGomokuDialog(Settings &settings, HighScores scores, QWidget *parent);

    const GomokuOptions &options() const { return m_options; }

private:
    void addPlayerRows();
    std::vector<PlayerSpec> candidates() const;
    void fillPlayerLists();
    void chooseProgram();
    void forgetChosenPrograms();
    void refresh();

    Settings &m_settings;
    HighScores m_scores;
    GomokuOptions m_options;
    QFormLayout *m_form;
    PerSeat<QComboBox *> m_playerLists;
    QPushButton *m_forget = nullptr;
    QWidget *m_moveTime = nullptr;
};

} // namespace lian

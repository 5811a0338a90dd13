#pragma once

#include "storage/HighScores.h"
#include "storage/Settings.h"
#include "ui/kit/Dialog.h"

class QCheckBox;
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
    void addHelpRows();
    std::vector<PlayerSpec> candidates() const;
    void fillPlayerLists();
    void chooseProgram();
    void forgetChosenPrograms();
    void refresh();

    Settings &m_settings;
    HighScores m_scores;
    GomokuOptions m_options;
    Coaching m_coaching;
    int m_handicap;
    QFormLayout *m_form;
    PerSeat<QComboBox *> m_playerLists;
    QPushButton *m_forget = nullptr;
    QWidget *m_moveTime = nullptr;
    QCheckBox *m_coach = nullptr;
    QWidget *m_handicapBox = nullptr;
};

} // namespace lian

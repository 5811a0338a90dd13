#pragma once

#include "storage/HighScores.h"
#include "storage/Settings.h"
#include "ui/kit/Dialog.h"

class QCheckBox;
class QComboBox;
class QFormLayout;

namespace lian {

/// Chooses the opponent, the level and the colour. Rules, clocks and outside engines are behind
/// More.
class NewGomokuDialog : public Dialog
{
    Q_OBJECT

public:
    NewGomokuDialog(Settings &settings, HighScores scores, QWidget *parent);

    GomokuOptions options() const;

private:
    void addBasicRows();
    void addHelpRows();
    QWidget *newMorePanel();
    QWidget *newEngineField();
    /// The adaptive opponent and the levels.
    std::vector<PlayerSpec> computers() const;
    std::vector<PlayerSpec> programs() const;
    /// Who can sit in the player's own seat.
    std::vector<PlayerSpec> standIns() const;
    void fillLists();
    void chooseProgram();
    void forgetChosenPrograms();
    void refresh();

    Settings &m_settings;
    HighScores m_scores;
    GomokuOptions m_options; ///< But for its players.
    Seat m_seat; ///< The player's.
    PlayerSpec m_self;
    PlayerSpec m_opponent;
    Coaching m_coaching;
    int m_handicap;

    QFormLayout *m_form;
    QFormLayout *m_moreForm;
    QComboBox *m_opponents;
    QComboBox *m_levels;
    QComboBox *m_standIns;
    QWidget *m_sides = nullptr;
    QCheckBox *m_coach = nullptr;
    QWidget *m_handicapRow = nullptr;
    QWidget *m_strictRow = nullptr;
    QPushButton *m_forget = nullptr;
    QWidget *m_moveTime = nullptr;
};

} // namespace lian

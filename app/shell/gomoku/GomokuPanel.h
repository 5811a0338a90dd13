#pragma once

#include "shell/LowTimeWarning.h"
#include "shell/gomoku/GomokuDisplay.h"
#include "shell/gomoku/GomokuMessages.h"
#include "study/ArchivedGame.h"

namespace lian {

class HeadingCard;
class PlayerCard;
class Table;

/// The board, the players and the moves of a game that a GomokuController runs, at this computer
/// or over the network. A page lays the widgets out, and owns them.
class GomokuPanel : public QObject
{
    Q_OBJECT

public:
    GomokuPanel(Services &services, GomokuController &game);

    GomokuView *view() const { return m_display.view(); }
    QList<QWidget *> cards() const;
    QWidget *moveList() const { return m_moveList; }

    void refresh();
    /// Empty for a game without clocks.
    void showClocks(const std::optional<ClockTimes> &times);
    /// For the page to add its own choices to.
    GomokuMessages messages() const;
    /// The game so far, for the history, a review or a file.
    ArchivedGame archived() const;

signals:
    /// refresh() is due.
    void changed();

private:
    void onPointActivated(Point point);
    void onPlayed(gomoku::Seat seat, const gomoku::Action &action);
    void refreshPlayers();
    void refreshMoves();

    Services &m_services;
    GomokuController &m_game;
    GomokuDisplay m_display;
    HeadingCard *m_heading;
    PerSeat<PlayerCard *> m_playerCards;
    Table *m_moves;
    QWidget *m_moveList;
    std::optional<gomoku::Foul> m_declinedFoul; ///< Until the game next changes.
    LowTimeWarning m_lowTime;
};

} // namespace lian

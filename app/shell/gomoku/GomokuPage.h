#pragma once

#include "models/GomokuModel.h"
#include "play/GomokuSession.h"
#include "shell/GamePage.h"
#include "shell/LowTimeWarning.h"

namespace lian {

class GomokuView;
class HeadingCard;
class PlayerCard;
class Table;

/// Where Gomoku is played.
class GomokuPage : public GamePage
{
    Q_OBJECT

public:
    explicit GomokuPage(Services &services);

    GomokuController &controller() const { return m_game; }

    QString title() const override;
    std::vector<std::vector<Command>> tools() const override;
    bool isInProgress() const override { return m_game.isInProgress(); }
    QString summary() const override;

    /// Shows the New Game dialog.
    void chooseNewGame();
    void startTwoPlayers();

protected:
    Status status() const override { return m_game.status(); }
    void setPaused(bool paused) override { m_game.setPaused(paused); }
    void startWithLastOptions() override;
    void refresh() override;

private:
    void bindCommands();
    void start(const GomokuOptions &options);
    void startAndRemember(const GomokuOptions &options);
    void onPointActivated(Point point);
    void onPlayed(gomoku::Seat seat, const gomoku::Action &action);
    void refreshBoard();
    void refreshPlayers();
    void refreshClocks();
    void refreshMoves();

    GomokuSession m_session;
    GomokuController &m_game;
    GomokuModel m_model;
    GomokuView *m_view;
    HeadingCard *m_heading;
    PerSeat<PlayerCard *> m_playerCards;
    Table *m_moves;
    std::optional<gomoku::Foul> m_declinedFoul; ///< Until the game next changes.
    LowTimeWarning m_lowTime;
};

} // namespace lian

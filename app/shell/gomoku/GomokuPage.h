#pragma once

#include "shell/GamePage.h"
#include "shell/SaveFlow.h"
#include "shell/gomoku/GomokuPanel.h"

namespace lian {

/// Where Gomoku is played at this computer.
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
    void playOn(const gomoku::GameState &position, const GomokuOptions &options);

signals:
    void reviewRequested(const lian::ArchivedGame &game);

protected:
    Status status() const override { return m_game.status(); }
    void setPaused(bool paused) override { m_game.setPaused(paused); }
    void startWithLastOptions() override;
    void refresh() override;

private:
    void bindCommands();
    void start(const GomokuOptions &options);
    void startAndRemember(const GomokuOptions &options);
    void restart();
    void refreshClocks();

    GomokuController &m_game;
    GomokuPanel m_panel;
    SaveFlow m_saving;
};

} // namespace lian

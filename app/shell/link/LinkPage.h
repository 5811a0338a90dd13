#pragma once

#include "play/LinkController.h"
#include "shell/GamePage.h"
#include "shell/LowTimeWarning.h"
#include "shell/link/LinkDisplay.h"

namespace lian {

class HeadingCard;
class ScoreCard;
class Table;

/// Where Link is played, in every mode.
class LinkPage : public GamePage
{
    Q_OBJECT

public:
    explicit LinkPage(Services &services);

    LinkController &controller() const { return m_game; }

    QString title() const override;
    std::vector<std::vector<Command>> tools() const override;
    bool isInProgress() const override { return m_game.isInProgress(); }
    QString summary() const override;

    /// Shows the New Game dialog.
    void chooseNewGame();
    void askForCode();
    // These two continue the game in progress if it is the one asked for.
    void playLevel(int level);
    void playDaily();
    void playLayout(const link::Layout &layout, LinkMode mode);

protected:
    Status status() const override { return m_game.status(); }
    void setPaused(bool paused) override { m_game.setPaused(paused); }
    void startWithLastOptions() override;
    void refresh() override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void bindCommands();
    void showEvents();
    std::uint64_t newSeed() const;
    void startAfterAsking(const LinkRecipe &recipe);
    void refreshBoard();
    void refreshBestResults();

    LinkController &m_game;
    LinkDisplay m_display;
    LinkView *m_view;
    HeadingCard *m_heading;
    ScoreCard *m_score;
    Table *m_best;
    bool m_wasRefused = false; ///< The last click chose an equal tile that no path reaches.
    LowTimeWarning m_lowTime;
};

} // namespace lian

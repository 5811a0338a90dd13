#pragma once

#include "play/LocalLink.h"
#include "profile/Environment.h"
#include "storage/ScoreBook.h"
#include "ui/frame/GameFlow.h"
#include "ui/sound/Sounds.h"

namespace lian {

/// Link at this computer: its modes, its items and its undo, on a LinkPage.
class LinkFlow : public GameFlow
{
    Q_OBJECT

public:
    LinkFlow(Router &router, LocalLink &game, const ScoreBook &scores, Settings &settings,
             Sounds &sounds, const Environment &environment);

    bool isInProgress() const override { return m_game.isInProgress(); }
    QString summary() const override;

protected:
    Status status() const override { return m_game.status(); }
    void setPaused(bool paused) override { m_game.setPaused(paused); }
    void startWithLastOptions() override;
    Message amend(Message message) override;

private:
    void bindEntries();
    void bindPageCommands();
    void chooseNewGame();
    void askForCode();
    /// Continues the game in progress instead, if `isSame`.
    void playAfterAsking(const LinkRecipe &recipe, bool isSame = false);
    std::uint64_t newSeed() const;

    LocalLink &m_game;
    const ScoreBook &m_scores;
    Settings &m_settings;
    const Environment &m_environment;
};

} // namespace lian

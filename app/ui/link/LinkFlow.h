#pragma once

#include "play/LinkSession.h"
#include "profile/Environment.h"
#include "ui/frame/GameFlow.h"
#include "ui/link/Staging.h"
#include "ui/sound/Sounds.h"

namespace lian {

/// Link at this computer: its modes, its items and its undo, on a LinkPage.
class LinkFlow : public GameFlow
{
    Q_OBJECT

public:
    /// `battle` gives the flow that plays that style, and is not called until it is needed.
    LinkFlow(Router &router, LinkSession &session, std::function<GameFlow &()> battle,
             ScoreBook &scores, Settings &settings, Sounds &sounds, const Environment &environment);

    bool isInProgress() const override;
    QString summary() const override;
    void play() override;

protected:
    Status status() const override { return m_game.status(); }
    void setPaused(bool paused) override { m_game.setPaused(paused); }
    void startWithLastOptions() override;
    Message amend(Message message) override;

private:
    void bindEntries();
    void bindPageCommands();
    void chooseNewGame();
    QString unfinished(LinkStyle style) const;
    void resume(LinkStyle style);
    bool wantsBattle() const { return m_settings->link.style == LinkStyle::Battle; }
    void askForCode();

    /// The last style's game or, if that is classic and there is none, the journey's or the daily.
    const SavedLink *gameToContinue() const;
    LinkRecipe classicRecipe(const LinkOptions &options, std::uint64_t seed) const;
    LinkRecipe recipeFor(const LinkOptions &options, std::uint64_t seed) const;
    void start(LinkRecipe recipe);
    void takeUp(LinkTrack track);
    void applyGentleMode();
    /// Continues the track's game in progress instead, if `isSame` says so of its recipe.
    void playAfterAsking(const LinkRecipe &recipe,
                         const std::function<bool(const LinkRecipe &)> &isSame = {});
    void replaceAfterAsking(LinkTrack track, std::function<void()> replace);
    std::uint64_t newSeed() const;

    LinkSession &m_session;
    std::function<GameFlow &()> m_battle;
    LocalLink &m_game;
    ScoreBook &m_scores;
    Settings &m_settings;
    const Environment &m_environment;
    bool m_isResultCopied = false;
    bool m_isLaunching = false; ///< A board that the window opens with is there at once.
};

} // namespace lian

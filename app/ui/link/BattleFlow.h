#pragma once

#include "play/LocalBattle.h"
#include "profile/Environment.h"
#include "ui/frame/GameFlow.h"
#include "ui/kit/Picture.h"
#include "ui/sound/Sounds.h"

namespace lian {

/// A battle against the computer's rivals, on a LinkPage: its items, its news and its podium.
class BattleFlow : public GameFlow
{
    Q_OBJECT

public:
    /// `portrait` paints the player.
    BattleFlow(Router &router, LocalBattle &game, Settings &settings, Sounds &sounds,
               const Environment &environment, Picture::Paint portrait);

    bool isInProgress() const override { return m_game.isInProgress(); }
    QString summary() const override;

protected:
    Status status() const override { return m_game.status(); }
    void setPaused(bool paused) override { m_game.setPaused(paused); }
    void startWithLastOptions() override;
    Message amend(Message message) override;

private:
    void bindItems();
    void attack(Seat rival);
    void tell(Message news);
    void noteNews(const Effects &effects);
    Message wordsFor(Seat seat, BattleNews what) const;
    Message tip() const;
    Message podium() const;

    LocalBattle &m_game;
    Settings &m_settings;
    const Environment &m_environment;
    Picture::Paint m_portrait;
    /// The latest that concerns the player, until the player's second pair after it.
    Message m_news;
    int m_pairsSinceNews = 0;
};

} // namespace lian

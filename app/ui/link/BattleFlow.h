#pragma once

#include "play/LocalBattle.h"
#include "profile/Environment.h"
#include "ui/frame/GameFlow.h"
#include "ui/kit/Picture.h"
#include "ui/sound/Sounds.h"

namespace lian {

class BattleCommentary;

/// A battle against the computer's rivals, on a LinkPage.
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
    LocalBattle &m_game;
    Settings &m_settings;
    const Environment &m_environment;
    const BattleCommentary &m_commentary;
};

} // namespace lian

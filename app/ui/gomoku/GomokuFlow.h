#pragma once

#include "profile/Environment.h"
#include "storage/ScoreBook.h"
#include "study/Coach.h"
#include "ui/frame/GameFlow.h"
#include "ui/sound/Sounds.h"

namespace lian {

/// Gomoku at this computer: new games, hints, Redo and outside engines, on a GomokuPage.
class GomokuFlow : public GameFlow
{
    Q_OBJECT

public:
    GomokuFlow(Router &router, LocalGomoku &game, Coach &coach, const ScoreBook &scores,
               Settings &settings, Sounds &sounds, const Environment &environment);

    bool isInProgress() const override { return m_game.isInProgress(); }
    QString summary() const override;

protected:
    Status status() const override { return m_game.status(); }
    void setPaused(bool paused) override { m_game.setPaused(paused); }
    void startWithLastOptions() override;
    Message amend(Message message) override;

private:
    void chooseNewGame();
    void start(const gomoku::GameState &position, const GomokuOptions &options);
    void startAndRemember(const GomokuOptions &options);
    void restart();
    /// Without a clock in gentle mode, and with an adaptive opponent's present level.
    GomokuOptions fitted(GomokuOptions options) const;
    void adviseOnLevel(Message &result);

    LocalGomoku &m_game;
    const ScoreBook &m_scores;
    Settings &m_settings;
    const Environment &m_environment;
};

} // namespace lian

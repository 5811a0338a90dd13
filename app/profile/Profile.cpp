#include "profile/Profile.h"

namespace lian {

Profile::Profile(Settings &playersSettings, Environment outside)
    : settings(playersSettings)
    , environment(std::move(outside))
{
    keepHistoryOf(gomoku.controller());
    keepHistoryOf(remoteGomoku);
    connect(&link.controller(), &LocalLink::won, this,
            [this] { settings.set(&Preferences::knowsLink, true); });
    connect(&drill, &DrillController::solved, &puzzles, &PuzzleBook::markSolved);
}

void Profile::keepHistoryOf(const GomokuController &game)
{
    connect(&game, &GomokuController::ended, this, [this, &game] {
        archive.add(game.archived(environment.dateTime()), game.key());
        settings.set(&Preferences::knowsGomoku, true);
    });
}

AnalysisController &Profile::analysis()
{
    if (!m_analysis) {
        m_analysis.emplace(engine, folder, environment.analysisEffort);
        connect(&m_analysis->review(), &ReviewController::finished, this, [this] {
            if (const std::optional<gomoku::Stone> colour = m_analysis->playerColour())
                puzzles.addMissedWins(m_analysis->review().results(), *colour);
        });
    }
    return *m_analysis;
}

LevelEditor &Profile::editor()
{
    return m_editor ? *m_editor : m_editor.emplace(folder);
}

} // namespace lian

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
    puzzles.follow(drill);
}

void Profile::keepHistoryOf(const GomokuController &game)
{
    connect(&game, &GomokuController::ended, this, [this, &game] {
        archive.add(game.archived(environment.dateTime()), game.key());
        settings.set(&Preferences::knowsGomoku, true);
    });
}

/// By the puzzles that the player solves, or by the levels that they beat, whichever says more.
int Profile::sight() const
{
    int moves = std::max(puzzles.progress().sight(),
                         numberOf(scores.highScores().adaptation.strength.nearestLevel()) + 1);
    for (const auto [level, tally] : scores.highScores().gomokuTallies.asKeyValueRange()) {
        if (tally.wins > tally.assistedWins)
            moves = std::max(moves, level + 1);
    }
    return moves;
}

AnalysisController &Profile::analysis()
{
    if (!m_analysis) {
        m_analysis.emplace(engine, folder, environment.analysisEffort);
        connect(&m_analysis->review(), &ReviewController::finished, this, [this] {
            if (m_analysis->playerColour())
                puzzles.addMistakes(m_analysis->mistakes());
        });
        const auto follow = [this] { m_analysis->review().setSight(sight()); };
        connect(&puzzles, &PuzzleBook::changed, this, follow);
        connect(&scores, &ScoreBook::changed, this, follow);
        follow();
    }
    return *m_analysis;
}

LevelEditor &Profile::editor()
{
    return m_editor ? *m_editor : m_editor.emplace(folder);
}

} // namespace lian

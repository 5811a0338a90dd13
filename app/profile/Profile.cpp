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

Workbench &Profile::workbench()
{
    if (!m_workbench)
        m_workbench.emplace(engine, folder, environment.analysisEffort,
                            std::bind_front(&Profile::prepareTab, this));
    return *m_workbench;
}

void Profile::prepareTab(AnalysisController &tab)
{
    connect(&tab.review(), &ReviewController::finished, this, [this, &tab] {
        if (tab.playerColour())
            puzzles.addMistakes(tab.mistakes());
    });
    const auto follow = [this, &tab] {
        tab.review().setSight(sight());
        tab.live().setOptions(settings->analyser);
    };
    connect(&puzzles, &PuzzleBook::changed, &tab, follow);
    connect(&scores, &ScoreBook::changed, &tab, follow);
    connect(&settings, &Settings::changed, &tab, follow);
    follow();
}

LocalBattle &Profile::battle()
{
    return m_battle ? *m_battle : m_battle.emplace(folder, environment.now);
}

LevelEditor &Profile::editor()
{
    return m_editor ? *m_editor : m_editor.emplace(folder);
}

} // namespace lian

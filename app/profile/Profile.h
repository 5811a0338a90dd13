#pragma once

#include "net/client/RemoteGomoku.h"
#include "net/client/RemoteLink.h"
#include "play/GomokuSession.h"
#include "play/LevelEditor.h"
#include "play/LinkSession.h"
#include "play/LocalBattle.h"
#include "profile/Environment.h"
#include "storage/GameArchive.h"
#include "storage/Settings.h"
#include "study/Coach.h"
#include "study/DrillController.h"
#include "study/PuzzleBook.h"
#include "study/Workbench.h"

namespace lian {

/// All that is one player's: the stores, and the sessions that write to them. It alone turns what
/// happens in a game into history and progress. Pages live no longer than it does.
class Profile : public QObject
{
    Q_OBJECT

public:
    Profile(Settings &playersSettings, Environment outside);

    // Each is made when it is first wanted, as that takes its draft or its game from the disk.
    Workbench &workbench();
    LevelEditor &editor();
    LocalBattle &battle();

    Settings &settings;
    const Environment environment;
    DataFolder folder{environment.dataFolder};
    ScoreBook scores{folder};
    GameArchive archive{folder};
    PuzzleBook puzzles{folder, scores, environment.dateTime};
    SharedEngine engine;
    LinkSession link{folder, scores, environment.now, environment.dateTime,
                     environment.solverBudget};
    GomokuSession gomoku{folder, scores, engine, environment.now, environment.computerPace};
    Coach coach{gomoku.controller(), engine, settings};
    DrillController drill{engine, environment.analysisEffort.puzzle};
    net::NetworkSession network{folder, environment.now, environment.newSeed};
    net::RemoteGomoku remoteGomoku{network};
    net::RemoteLink remoteLink{network};

private:
    int sight() const;
    void prepareTab(AnalysisController &tab);
    void keepHistoryOf(const GomokuController &game);

    std::optional<Workbench> m_workbench;
    std::optional<LevelEditor> m_editor;
    std::optional<LocalBattle> m_battle;
};

} // namespace lian

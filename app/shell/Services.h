#pragma once

#include "net/NetworkSession.h"
#include "play/GomokuSession.h"
#include "play/LinkSession.h"
#include "shell/Sounds.h"
#include "storage/RecordBook.h"
#include "storage/Settings.h"
#include "study/AnalysisController.h"
#include "study/GameArchive.h"
#include "study/PuzzleBook.h"

#include <QRandomGenerator>

namespace lian {

/// All that the window takes from outside, so that a test can make it repeatable.
struct Environment
{
    QString dataFolder;
    TimeSource now = awakeTime();
    std::function<std::uint64_t()> newSeed = [] {
        return QRandomGenerator::global()->generate64();
    };
    std::chrono::milliseconds computersShortestTurn{350};
    SolverBudget solverBudget;
    AnalysisEffort analysisEffort;
    /// The address to host on and to look for games from. Empty for all of them.
    QString bindAddress;
    /// The port to host on, if the command line names one.
    std::optional<quint16> port;
};

/// What the pages share.
struct Services
{
    Settings &settings;
    const Environment environment;
    DataFolder folder{environment.dataFolder};
    RecordBook records{folder};
    GameArchive archive{folder};
    PuzzleBook puzzles{folder};
    LinkSession link{folder, records, environment.now, environment.solverBudget};
    GomokuSession gomoku{folder, records, environment.now, environment.computersShortestTurn};
    net::NetworkSession network{folder, environment.now};
    Sounds sounds;
};

} // namespace lian

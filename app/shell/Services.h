#pragma once

#include "play/LinkJobs.h"
#include "play/Stopwatch.h"
#include "shell/Sounds.h"
#include "storage/RecordBook.h"
#include "storage/Settings.h"

#include <QRandomGenerator>

namespace lian {

/// All that the window takes from outside, so that a test can make it repeatable.
struct Environment
{
    QString dataFolder;
    TimeSource now = steadyTime;
    std::function<std::uint64_t()> newSeed = [] {
        return QRandomGenerator::global()->generate64();
    };
    std::chrono::milliseconds computersShortestTurn{350};
    SolverBudget solverBudget;
};

/// What the pages share.
struct Services
{
    Settings &settings;
    const Environment environment;
    DataFolder folder{environment.dataFolder};
    RecordBook records{folder};
    Sounds sounds;
};

} // namespace lian

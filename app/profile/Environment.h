#pragma once

#include "base/AwakeTime.h"
#include "play/LinkJobs.h"
#include "players/ComputerPlayer.h"
#include "study/AnalysisController.h"

#include <QDateTime>
#include <QRandomGenerator>

namespace lian {

/// What the window takes from outside, so that a test can make it repeatable.
struct Environment
{
    QString dataFolder;
    TimeSource now = awakeTime(); ///< For the games' clocks.
    std::function<std::uint64_t()> newSeed = [] {
        return QRandomGenerator::global()->generate64();
    };
    ComputerPace computerPace;
    SolverBudget solverBudget;
    AnalysisEffort analysisEffort;
    /// The address to host on and to look for games from. Empty for all of them.
    QString bindAddress;
    /// The port to host on, if the command line names one.
    std::optional<quint16> port;
    std::function<QDateTime()> dateTime = [] { return QDateTime::currentDateTime(); };
};

} // namespace lian

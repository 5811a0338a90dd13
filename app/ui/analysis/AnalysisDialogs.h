#pragma once

#include "gomoku/Record.h"
#include "storage/Settings.h"

#include <QCoreApplication>

#include <functional>

class QWidget;

namespace lian {

class AnalysisController;

/// The analysis board's small forms.
class AnalysisDialogs
{
    Q_DECLARE_TR_FUNCTIONS(AnalysisDialogs)

public:
    static void askForBoard(QWidget *parent, gomoku::Rules rules,
                            const std::function<void(gomoku::Rules)> &onAccepted);
    /// The names, the event, the date, the result and the rule.
    static void editGameInfo(QWidget *parent, AnalysisController &analysis);
    static void editAnalyser(QWidget *parent, Settings &settings);

    /// The player is offered the colour to move.
    static void askForOpponent(QWidget *parent, const gomoku::GameState &position, int level,
                               const std::function<void(const GomokuOptions &)> &onAccepted);
};

} // namespace lian

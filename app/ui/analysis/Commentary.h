#pragma once

#include "models/GomokuModel.h"
#include "ui/kit/MessageCard.h"

#include <QCoreApplication>

namespace lian {

class AnalysisController;
class Router;

/// What the analysis board has to say about its position, in words and on the board together.
struct Commentary
{
    Message message;
    GomokuMarks marks;

    /// The most specific thing that is known: a forced win, else live analysis, else the review.
    static Commentary on(AnalysisController &analysis, Router &router);

    Q_DECLARE_TR_FUNCTIONS(Commentary)

private:
    static Commentary onForcedWin(AnalysisController &analysis);
    static Commentary onLiveAnalysis(const AnalysisController &analysis);
    static Commentary onPosition(const AnalysisController &analysis);
};

} // namespace lian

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

    /// The most specific thing that is known: the answer to a question, else live analysis, else
    /// the review. A candidate that is `pointedAt` shows its line.
    static Commentary on(AnalysisController &analysis, Router &router,
                         std::optional<Point> pointedAt);

    Q_DECLARE_TR_FUNCTIONS(Commentary)

private:
    static Commentary onQuestion(AnalysisController &analysis);
    static Commentary onWin(AnalysisController &analysis);
    static Commentary onDefences(const AnalysisController &analysis);
    static Commentary onLiveAnalysis(AnalysisController &analysis, std::optional<Point> pointedAt);
    static Commentary onPosition(AnalysisController &analysis);
};

} // namespace lian

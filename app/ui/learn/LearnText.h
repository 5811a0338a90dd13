#pragma once

#include "study/DrillController.h"

namespace lian {

/// Sentences about drills and their exercises.
class LearnText
{
    Q_DECLARE_TR_FUNCTIONS(LearnText)

public:
    static QString title(const Drill &drill);
    /// What it holds, in a line.
    static QString summary(const Drill &drill);
    /// In a list: "Win in 3".
    static QString label(const Drill &drill, int index);
    /// Over the board: "Black wins in 3 moves".
    static QString goal(const DrillController &drill);
    /// What to do now. Precondition: it is the player's move.
    static QString prompt(const DrillController &drill);
    /// Precondition: a move has been refused.
    static QString refusal(const DrillController &drill);
    /// The idea of the exercise, for its end.
    static QString conclusion(const DrillController &drill);
};

} // namespace lian

#pragma once

#include "models/GomokuModel.h"
#include "review/LineWalk.h"
#include "ui/kit/MessageCard.h"

#include <QCoreApplication>

namespace lian {

class Coach;

/// Lines and hints, in words and on the board, as the review, the coach and the drills show them.
class Teaching
{
    Q_DECLARE_TR_FUNCTIONS(Teaching)

public:
    static GomokuMarks marks(const review::LineWalk &walk);
    /// "2 / 5: White blocks at h9."
    static QString text(const review::LineWalk &walk);
    /// Next Stone, or Start Over at the end. None for a line of one stone.
    static std::vector<Choice> choices(const review::LineWalk &walk,
                                       const std::function<void(int stones)> &step);

    static GomokuMarks hintMarks(const gomoku::GameState &state, Point move, review::HintStep step);
    static QString hintText(const gomoku::GameState &state, Point move, review::HintStep step);

    /// The coach's question about a move. Precondition: it has a warning.
    static Message warning(Coach &coach);
    static GomokuMarks warningMarks(const Coach &coach);
};

} // namespace lian

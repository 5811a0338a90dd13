#include "ui/gomoku/Teaching.h"

#include "study/Coach.h"
#include "text/study/ReviewText.h"
#include "ui/gomoku/GomokuText.h"

using namespace lian::gomoku;

namespace lian {

using review::HintStep;
using review::LineWalk;

GomokuMarks Teaching::marks(const LineWalk &walk)
{
    GomokuMarks marks{.line = {walk.shown().begin(), walk.shown().end()},
                      .lineStarter = walk.start().mover,
                      .rows = walk.step().rows};
    // Those of the position before the line would mislead.
    marks.forbidden.emplace();
    if (walk.step().forbiddenBlock)
        marks.forbidden->push_back(*walk.step().forbiddenBlock);
    return marks;
}

QString Teaching::text(const LineWalk &walk)
{
    const QString step = ReviewText::step(walk);
    //: A step of a line: its number, the number of steps, and a sentence.
    return walk.length() > 1 ? tr("%1/%2: %3").arg(walk.shown().size()).arg(walk.length()).arg(step)
                             : step;
}

std::vector<Choice> Teaching::choices(const LineWalk &walk, const std::function<void(int)> &step)
{
    if (walk.canGoOn())
        return {{tr("Show the Next Stone"), [step] { step(1); }}};
    if (walk.canGoBack())
        return {{tr("Show Again"), [step, stones = walk.length()] { step(-stones); }}};
    return {};
}

GomokuMarks Teaching::hintMarks(const GameState &state, Point move, HintStep step)
{
    if (step == HintStep::Area)
        return {.area = review::areaAround(state.board(), move)};
    return {.hint = step == HintStep::Move ? Move(move) : Move()};
}

QString Teaching::hintText(const GameState &state, Point move, HintStep step)
{
    if (step == HintStep::Move)
        return GomokuText::advice(state, Place{move});
    if (step == HintStep::Area)
        return tr("Look inside the blue frame. Another hint shows the move.");
    return ReviewText::hint(review::ideaOf(state, move)) + u'\n' + tr("Another hint shows where.");
}

Message Teaching::warning(Coach &coach)
{
    const auto &[move, attack, reply] = *coach.warning();
    const search::Setup &after = reply.start();
    Message message{tr("Are you sure?"),
                    reply.canGoBack()
                        ? text(reply)
                        : ReviewText::allowed(attack, after.mover, after.board.size()),
                    Card::Tone::Warning,
                    {{tr("Think Again"), [&coach] { coach.dismissWarning(); }}}};
    for (const Choice &choice : choices(reply, std::bind_front(&Coach::stepWarning, &coach)))
        message.choices.push_back(choice);
    message.choices.push_back({tr("Play It Anyway"), [&coach] { coach.playAnyway(); }});
    return message;
}

GomokuMarks Teaching::warningMarks(const Coach &coach)
{
    const Coach::Warning &warning = *coach.warning();
    GomokuMarks shown = marks(warning.reply);
    shown.faint[warning.move] = opposite(warning.reply.start().mover);
    shown.labels[warning.move] = {"?", tr("Are you sure?"), PointLabel::Tone::Bad};
    return shown;
}

} // namespace lian

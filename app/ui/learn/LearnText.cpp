#include "ui/learn/LearnText.h"

#include "text/study/ReviewText.h"
#include "ui/frame/Words.h"
#include "ui/gomoku/GomokuText.h"
#include "ui/gomoku/Teaching.h"

using namespace lian::gomoku;

namespace lian {

using review::Goal;

QString LearnText::title(const Drill &drill)
{
    switch (drill.kind) {
    case Drill::Kind::Lesson:
        return drill.lesson->title.text();
    case Drill::Kind::Daily:
        return tr("Daily Puzzle");
    case Drill::Kind::Repeat:
        return tr("Second Chances");
    case Drill::Kind::Retry:
        return tr("Retry My Mistakes");
    case Drill::Kind::File:
        return drill.fileName;
    case Drill::Kind::Rated:
        break;
    }
    return drill.theme ? tr("Puzzles: %1").arg(ReviewText::name(*drill.theme)) : tr("Puzzles");
}

QString LearnText::summary(const Drill &drill)
{
    const auto count = static_cast<int>(drill.exercises.size());
    switch (drill.kind) {
    case Drill::Kind::Lesson:
        return tr("A lesson of %n step(s), played on the board.", nullptr, count);
    case Drill::Kind::Daily:
        return tr("One a day keeps your streak going.");
    case Drill::Kind::Repeat:
        return tr("%n position(s) that you got wrong before.", nullptr, count);
    default:
        return drill.theme ? tr("This theme gives you the most trouble.")
                           : tr("%n puzzle(s) near your rating.", nullptr, count);
    }
}

QString LearnText::label(const Drill &drill, int index)
{
    const Exercise &exercise = drill.exercises[index];
    const review::Puzzle &puzzle = exercise.puzzle;
    if (drill.lesson)
        return tr("Step %1").arg(index + 1);
    if (drill.kind == Drill::Kind::Retry)
        return tr("Move %1").arg(puzzle.position.moves().size() + 1);
    if (puzzle.solution.empty())
        return tr("Problem %1").arg(index + 1);
    return QStringLiteral("%1.  ").arg(index + 1)
           + (puzzle.goal == Goal::Win ? tr("Win in %1").arg(puzzle.winIn()) : tr("Defend"));
}

QString LearnText::goal(const DrillController &drill)
{
    const review::Puzzle &puzzle = drill.exercise().puzzle;
    const QString colour = Words::name(puzzle.position.colourToMove());
    if (drill.drill().lesson || puzzle.goal == Goal::Improve)
        return tr("You are %1").arg(colour);
    return puzzle.goal == Goal::Win
               ? tr("%1 wins in %n move(s)", nullptr, puzzle.winIn()).arg(colour)
               : tr("%1 must defend").arg(colour);
}

QString LearnText::prompt(const DrillController &drill)
{
    const Exercise &exercise = drill.exercise();
    const review::Puzzle &puzzle = exercise.puzzle;
    if (drill.status() == DrillController::Status::Checking || drill.isSeekingHint())
        return tr("Thinking…");
    QString hint = drill.hint()
                       ? Teaching::hintText(drill.state(), drill.hint()->move, drill.hint()->step)
                       : QString();
    const bool hasBegun = drill.state().moves().size() > puzzle.position.moves().size();
    if (const Lesson *lesson = drill.drill().lesson; lesson && !hasBegun)
        return (lesson->steps[drill.index()].task.text() + "\n\n" + hint).trimmed();
    if (drill.hint())
        return hint;

    if (hasBegun && puzzle.goal == Goal::Defend)
        return tr("Your four was blocked, and the threat is still there.");
    const GameState &state = drill.state();
    if (const auto five = review::fivePoint(state);
        hasBegun && five && !review::isPlayable(review::afterPass(state), *five)) {
        return tr("Black could not block, as %1 is forbidden. Now make five.")
            .arg(GomokuText::move(five, state.rules().size));
    }
    if (hasBegun) {
        return drill.threatMade() == review::Threat::None
                   ? tr("Good. Keep going until you have five.")
                   : tr("Good: %1. Keep going until you have five.")
                         .arg(ReviewText::name(drill.threatMade()));
    }
    const QString task =
        puzzle.goal == Goal::Win
            ? tr("Keep making threats until you have five. Any way that wins will do.")
        : puzzle.goal == Goal::Defend
            ? tr("%1 threatens to win. Find a move that holds.")
                  .arg(Words::name(opposite(puzzle.position.colourToMove())))
            : tr("Find a better move.");
    return exercise.played
               ? tr("In the game it was %1.")
                         .arg(GomokuText::move(exercise.played, puzzle.position.rules().size))
                     + u'\n' + task
               : task;
}

QString LearnText::refusal(const DrillController &drill)
{
    const review::Puzzle &puzzle = drill.exercise().puzzle;
    const QString move = GomokuText::move(drill.lastTry(), puzzle.position.rules().size);
    QString verdict = tr("%1 is not good enough.").arg(move);
    if (puzzle.goal == Goal::FindFoul) {
        verdict = tr("%1 is allowed. Look for the point that is not.").arg(move);
    } else if (puzzle.goal == Goal::Choose) {
        verdict = drill.drill().lesson->steps[drill.index()].rebuttal.text();
    } else if (puzzle.goal == Goal::Make) {
        const review::Threat wanted = review::threatAt(puzzle.position, puzzle.solution.front());
        verdict = tr("%1 does not make %2.").arg(move, ReviewText::name(wanted));
    } else if (drill.isLost()) {
        verdict = tr("%1 loses.").arg(move);
    } else if (puzzle.goal == Goal::Win) {
        verdict = tr("After %1 the solver finds no forced win.").arg(move);
    }
    return drill.line() ? verdict + u'\n' + Teaching::text(*drill.line()) : verdict;
}

QString LearnText::conclusion(const DrillController &drill)
{
    if (const Lesson *lesson = drill.drill().lesson)
        return lesson->steps[drill.index()].conclusion.text();
    const std::vector<review::Theme> &themes = drill.exercise().puzzle.themes;
    if (themes.empty())
        return {};
    return (tr("The idea: %1").arg(ReviewText::name(themes.front())) + u'\n'
            + ReviewText::explain(themes.front()))
        .trimmed();
}

} // namespace lian

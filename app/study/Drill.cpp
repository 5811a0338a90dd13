#include "study/Drill.h"

#include "review/Examiner.h"
#include "review/Reasons.h"
#include "review/Story.h"

#include <QCryptographicHash>

namespace lian {
namespace {

using namespace gomoku;
using review::Goal;

review::Puzzle puzzleOf(const GameState &before, const review::MoveReview &fault)
{
    review::Puzzle puzzle{before, fault.better, Goal::Win, {themeToLearn(fault.reason)}};
    if (search::isWin(fault.bestScore) && puzzle.isSound())
        return puzzle;
    puzzle.solution.resize(1);
    const bool isPlainDefence = search::isLoss(fault.score)
                                && fault.bestScore > -search::maxEstimate
                                && review::isThreatened(before)
                                && !hasFour(review::threatAt(before, puzzle.solution.front()));
    puzzle.goal = isPlainDefence ? Goal::Defend : Goal::Improve;
    return puzzle;
}

} // namespace

QString puzzleId(const review::Puzzle &puzzle)
{
    const auto position = QByteArray::fromStdString(review::formatPosition(puzzle.position));
    return QCryptographicHash::hash(position, QCryptographicHash::Sha256).first(8).toHex();
}

Drill Drill::of(const Lesson &lesson)
{
    Drill drill{.kind = Kind::Lesson, .lesson = &lesson};
    for (const LessonStep &step : lesson.steps)
        drill.exercises.push_back({step.puzzle});
    return drill;
}

std::vector<Exercise> mistakesToRetry(const review::Review &review, Stone colour, int sight)
{
    std::vector<Exercise> exercises;
    for (const int move : review.mistakes(colour)) {
        const review::MoveReview &fault = *review.at(move);
        if (isWithinSight(fault, sight) && !fault.better.empty())
            exercises.push_back({puzzleOf(review.positionBefore(move), fault), fault.move});
    }
    return exercises;
}

} // namespace lian

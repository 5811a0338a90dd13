#include "study/Drill.h"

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
    std::erase(puzzle.themes, review::Theme::WinByThreats); // That was the opponent's idea.
    const bool isPlainDefence = search::isLoss(fault.score)
                                && fault.bestScore > -3 * search::scorePerLogit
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
    const std::optional<review::Story> story = storyOf(review, sight);
    for (int move = 0; review.isComplete() && move < review.moveCount(); ++move) {
        const review::MoveReview &fault = *review.at(move);
        const bool isWanted = (fault.isMistake() && isWithinSight(fault, sight))
                              || (story && story->turningPoint() == move);
        if (fault.colour == colour && isWanted && !fault.better.empty()
            && !search::isWin(fault.score))
            exercises.push_back({puzzleOf(review.positionBefore(move), fault), fault.move});
    }
    return exercises;
}

} // namespace lian

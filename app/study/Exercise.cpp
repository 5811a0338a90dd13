#include "study/Exercise.h"

namespace lian {

std::vector<Exercise> mistakesToRetry(const review::Review &review, gomoku::Stone colour)
{
    std::vector<Exercise> exercises;
    for (const int move : review.mistakes(colour)) {
        exercises.push_back({.position = review.positionBefore(move),
                             .answer = review.at(move)->better,
                             .mistake = review.at(move),
                             .isFromOwnGame = true});
    }
    return exercises;
}

} // namespace lian

#pragma once

#include <cmath>

namespace lian::search {

/// How good a position is for the colour to move: an estimate, or a proven win or loss.
using Score = int;

/// An estimate of this much multiplies the odds of winning by e.
inline constexpr Score scorePerLogit = 200;
inline constexpr Score maxEstimate = 4000;
inline constexpr Score fiveScore = 8000;
inline constexpr Score infiniteScore = fiveScore + 1;

/// The five is made by the last of that many stones, counting those of both colours.
constexpr Score winIn(int plies)
{
    return fiveScore - plies;
}

constexpr Score lossIn(int plies)
{
    return -winIn(plies);
}

constexpr bool isWin(Score score)
{
    return score > winIn(1000);
}

constexpr bool isLoss(Score score)
{
    return isWin(-score);
}

constexpr bool isProven(Score score)
{
    return isWin(score) || isLoss(score);
}

/// The stones still to be played, the five included. Precondition: isProven(score).
constexpr int pliesToFive(Score score)
{
    return fiveScore - (score < 0 ? -score : score);
}

/// The score of a position, for the colour whose move led to it.
constexpr Score onePlyEarlier(Score score)
{
    if (!isProven(score))
        return -score;
    return isWin(score) ? lossIn(pliesToFive(score) + 1) : winIn(pliesToFive(score) + 1);
}

/// A search's score as it is reported. The same estimate is worth more early in a game than on a
/// crowded board, where many leads end in a draw. `lian-tune calibrate` checks these numbers.
Score calibrated(Score score, int stones);

/// From 0 to 1, a draw counting half.
inline double winningChance(Score score)
{
    if (isProven(score))
        return isWin(score) ? 1 : 0;
    return 1 / (1 + std::exp(-static_cast<double>(score) / scorePerLogit));
}

} // namespace lian::search

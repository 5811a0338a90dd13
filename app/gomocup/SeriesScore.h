#pragma once

namespace lian::gomocup {

/// The results of a series, from the first engine's point of view.
struct SeriesScore
{
    int wins = 0;
    int draws = 0;
    int losses = 0;
    int repeats = 0; ///< Those that were an earlier game again, move for move.

    struct Interval
    {
        double low = 0;
        double high = 1;
    };

    int games() const { return wins + draws + losses; }

    /// From 0 to 1, a draw counting half. Precondition for both: a game has been played.
    double share() const;
    /// The share's 95% Wilson interval. It takes no credit for draws or for paired openings, so it
    /// errs on the wide side. A repeat is no new evidence, and does not narrow it.
    Interval interval() const;
};

/// The difference in rating at which that share is expected. Infinite for 0 and 1.
double eloDifference(double share);

} // namespace lian::gomocup

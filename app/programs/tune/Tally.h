#pragma once

#include <algorithm>
#include <cmath>
#include <ostream>

namespace lian::tune {

/// A series' score, from pairs of games that share an opening. An opening's bias cancels within its
/// pair, so the interval is narrower than one from single games.
class Tally
{
public:
    /// From 0 for two losses to 1 for two wins.
    void addPair(double score)
    {
        ++m_pairs;
        m_sum += score;
        m_squares += score * score;
    }

    double mean() const { return m_sum / m_pairs; }

    /// With its 95% interval.
    friend std::ostream &operator<<(std::ostream &out, const Tally &tally)
    {
        const double variance = tally.m_squares / tally.m_pairs - tally.mean() * tally.mean();
        const double margin = 1.96 * std::sqrt(std::max(variance, 0.0) / tally.m_pairs);
        return out << std::lround(100 * tally.mean()) << "% +- " << std::lround(100 * margin)
                   << " in " << 2 * tally.m_pairs << " games";
    }

private:
    int m_pairs = 0;
    double m_sum = 0;
    double m_squares = 0;
};

} // namespace lian::tune

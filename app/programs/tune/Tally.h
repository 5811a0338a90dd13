#pragma once

#include <algorithm>
#include <cmath>
#include <optional>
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

    /// A sequential probability-ratio test between being `elo` stronger and being no stronger,
    /// wrong one time in twenty either way. Nothing while it needs more games.
    std::optional<bool> gains(int elo) const
    {
        constexpr int fewestPairs = 50; // For the variance to be known.
        if (m_pairs < fewestPairs || elo == 0)
            return std::nullopt;
        const double gain = 1 / (1 + std::pow(10, -elo / 400.0)) - 0.5;
        const double evidence = m_pairs * gain * (mean() - 0.5 - gain / 2);
        if (std::abs(evidence) <= std::log(19) * variance())
            return std::nullopt;
        return evidence > 0;
    }

    /// With its 95% interval.
    friend std::ostream &operator<<(std::ostream &out, const Tally &tally)
    {
        const auto percent = [](double share) { return std::round(1000 * share) / 10; };
        return out << percent(tally.mean()) << "% +- "
                   << percent(1.96 * std::sqrt(tally.variance() / tally.m_pairs)) << " in "
                   << 2 * tally.m_pairs << " games";
    }

private:
    double variance() const { return std::max(m_squares / m_pairs - mean() * mean(), 0.0); }

    int m_pairs = 0;
    double m_sum = 0;
    double m_squares = 0;
};

} // namespace lian::tune

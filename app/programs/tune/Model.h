#pragma once

#include "core/Random.h"
#include "search/network/Layout.h"
#include "search/network/Weights.h"

#include <vector>

namespace lian::tune {

/// The network's weights in real numbers, learning by Adam with weight decay.
class Model
{
public:
    /// A table of numbers, and beside it their gradients.
    struct Table
    {
        explicit Table(std::size_t size)
            : values(size)
            , gradients(size)
        {
        }

        std::vector<float> values;
        std::vector<float> gradients;
    };

    explicit Model(const search::network::Weights &start);

    /// Weights that know nothing, to learn from.
    static search::network::Weights untrained(Random &random);

    /// In the order of Layout.h.
    Table &weights() { return m_weights; }
    /// What each sight adds to a viewer's features: the sums of its rows.
    Table &sights() { return m_sights; }
    static int sightRow(search::network::Player viewer, search::network::Sight sight)
    {
        using namespace search::network;
        return (static_cast<int>(viewer) * sightCount + sight) * viewWidth;
    }

    /// Follows the gradients added since the last step, and clears them.
    void step(float rate);

    search::network::Weights rounded() const;

private:
    /// A weight row that is part of a row of sights().
    struct Term
    {
        int sum = 0;
        int row = 0;
    };

    void addTerms(gomoku::Rule rule, gomoku::Stone viewer);
    void sumSights();

    Table m_weights{search::network::weightCount};
    Table m_sights;
    std::vector<Term> m_terms;
    std::vector<float> m_highest;
    std::vector<float> m_momenta;
    std::vector<float> m_variances;
    int m_steps = 0;
};

} // namespace lian::tune

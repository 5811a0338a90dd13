#include "programs/tune/Model.h"

#include "core/Names.h"

#include <cmath>

namespace lian::tune {

using namespace search;
using namespace search::network;

Model::Model(const Weights &start)
    : m_sights(playerCount * sightCount * viewWidth)
    , m_highest(weightCount, weightLimit)
    , m_momenta(weightCount)
    , m_variances(weightCount)
{
    for (const Block &block : blocks::all) {
        for (int i = block.start; i < block.end(); ++i)
            m_weights.values[i] = static_cast<float>(start.values[i]) / block.unit;
    }

    for (const gomoku::Rule rule : allValues<gomoku::Rule>()) {
        if (rule != gomoku::Rule::CaroOverline) // It has Caro's tables.
            addTerms(rule, Stone::Black);
    }
    addTerms(gomoku::Rule::Renju, Stone::White);
    sumSights();
}

/// Each player's table is of sights as Black would have them.
void Model::addTerms(gomoku::Rule rule, Stone viewer)
{
    const SightTable &table = SightTable::instance();
    for (int sight = 0; sight < sightCount; ++sight) {
        forEachRowOfSight(viewer == Stone::Black ? sight : table.inverse(sight), rule, viewer,
                          [&](int row) {
                              m_terms.push_back({sightRow(playerFor(rule, viewer), sight), row});
                              if (!table.hasStone(sight))
                                  std::fill_n(&m_highest[row], viewWidth, 0);
                          });
    }
}

Weights Model::untrained(Random &random)
{
    Weights weights{std::vector<std::int16_t>(weightCount)};
    for (const auto &[block, spread] :
         {std::pair(blocks::patterns, 0.15), std::pair(blocks::first, 0.15),
          std::pair(blocks::second, 0.25), std::pair(blocks::value, 0.25),
          std::pair(blocks::policy, 0.05), std::pair(blocks::policyBias, 0.3)}) {
        const auto reach = static_cast<int>(spread * block.unit);
        for (int i = block.start; i < block.end(); ++i)
            weights.values[i] = random.below(2 * reach + 1) - reach;
    }
    return weights;
}

void Model::sumSights()
{
    std::ranges::fill(m_sights.values, 0);
    for (const Term term : m_terms) {
        for (int i = 0; i < viewWidth; ++i)
            m_sights.values[term.sum + i] += m_weights.values[term.row + i];
    }
}

void Model::step(float rate)
{
    constexpr float momentumKept = 0.9F;
    constexpr float varianceKept = 0.995F;
    constexpr float decay = 0.08F;
    // Large enough that a weight which few examples touch takes small steps.
    constexpr float leastSpread = 0.03F;

    for (const Term term : m_terms) {
        for (int i = 0; i < viewWidth; ++i)
            m_weights.gradients[term.row + i] += m_sights.gradients[term.sum + i];
    }

    const float correction = 1 / (1 - std::pow(varianceKept, static_cast<float>(++m_steps)));
    for (int i = 0; i < weightCount; ++i) {
        // The tiny term keeps the averages away from denormal numbers, which are very slow.
        const float gradient = m_weights.gradients[i] + 1e-12F;
        m_momenta[i] += (1 - momentumKept) * (gradient - m_momenta[i]);
        m_variances[i] += (1 - varianceKept) * (gradient * gradient - m_variances[i]);
        const float push = m_momenta[i] / (std::sqrt(m_variances[i] * correction) + leastSpread);
        const float value = m_weights.values[i] - rate * (push + decay * m_weights.values[i]);
        m_weights.values[i] = std::min(std::max(value, -float{weightLimit}), m_highest[i]);
    }

    std::ranges::fill(m_weights.gradients, 0);
    std::ranges::fill(m_sights.gradients, 0);
    sumSights();
}

Weights Model::rounded() const
{
    Weights weights{std::vector<std::int16_t>(weightCount)};
    for (const Block &block : blocks::all) {
        for (int i = block.start; i < block.end(); ++i)
            weights.values[i] = std::lround(m_weights.values[i] * block.unit);
    }
    return weights;
}

} // namespace lian::tune

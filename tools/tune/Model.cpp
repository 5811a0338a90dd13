#include "tune/Model.h"

#include "search/Score.h"

#include <algorithm>
#include <cmath>

namespace lian::tune {
namespace {

namespace weights = search::weights;

constexpr float unitsPerLogit = search::scorePerLogit * weights::perPoint;

} // namespace

Model::Model(const weights::Set &start)
{
    for (const float weight : start)
        m_weights.push_back({weight / unitsPerLogit, weight / unitsPerLogit});
    for (int role = 0; role < weights::roleCount; ++role) {
        for (const search::ShapePatterns &patterns : search::allShapes())
            m_shapeWeights.push_back(weights::ofShape(weights::Role(role), patterns));
    }
    m_terms.resize(m_weights.size() + m_shapeWeights.size());
    m_termGradients.resize(m_terms.size());
    sumTerms();
}

void Model::sumTerms()
{
    std::ranges::transform(m_weights, m_terms.begin(), &Weight::value);
    for (std::size_t shape = 0; shape < m_shapeWeights.size(); ++shape) {
        float sum = 0;
        for (const int weight : m_shapeWeights[shape])
            sum += m_terms[weight];
        m_terms[weights::count + shape] = sum;
    }
}

void Model::step(float rate)
{
    constexpr float pullToStart = 0.002F;
    constexpr float momentumDecay = 0.9F;
    constexpr float varianceDecay = 0.999F;

    for (std::size_t shape = 0; shape < m_shapeWeights.size(); ++shape) {
        if (const float gradient = m_termGradients[weights::count + shape]; gradient != 0) {
            for (const int weight : m_shapeWeights[shape])
                m_termGradients[weight] += gradient;
        }
    }

    const float warmth = 1 - std::pow(varianceDecay, ++m_steps);
    for (std::size_t i = 0; i < m_weights.size(); ++i) {
        Weight &weight = m_weights[i];
        const float gradient = m_termGradients[i] + pullToStart * (weight.value - weight.start);
        weight.momentum = std::lerp(gradient, weight.momentum, momentumDecay);
        weight.variance = std::lerp(gradient * gradient, weight.variance, varianceDecay);
        weight.value -= rate * weight.momentum / (std::sqrt(weight.variance / warmth) + 1e-3F);
    }
    std::ranges::fill(m_termGradients, 0);
    sumTerms();
}

weights::Set Model::rounded() const
{
    weights::Set set{};
    std::ranges::transform(m_weights, set.begin(), [](const Weight &weight) {
        return static_cast<std::int16_t>(
            std::lround(std::clamp(weight.value * unitsPerLogit, -32767.F, 32767.F)));
    });
    return set;
}

} // namespace lian::tune

#pragma once

#include "search/Weights.h"

#include <vector>

namespace lian::tune {

/// One set of weights in real numbers, in logits, learning by Adam.
///
/// Examples are written in terms: a term is either a single weight, or the sum of those that make
/// up one shape in one role.
class Model
{
public:
    using Term = std::uint16_t;

    static Term termFor(int weight) { return weight; }
    static Term termFor(search::weights::Role role, search::Shape shape)
    {
        return search::weights::count + static_cast<int>(role) * search::Shape::count
               + shape.index();
    }

    /// Weights that the examples say little about stay near their starting values.
    explicit Model(const search::weights::Set &start);

    float value(Term term) const { return m_terms[term]; }
    void addGradient(Term term, float gradient) { m_termGradients[term] += gradient; }
    /// Follows the gradients added since the last step.
    void step(float rate);

    search::weights::Set rounded() const;

private:
    struct Weight
    {
        float value = 0;
        float start = 0;
        float momentum = 0;
        float variance = 0;
    };

    void sumTerms();

    std::vector<Weight> m_weights;
    std::vector<std::array<int, 7>> m_shapeWeights; ///< For each term that is a shape.
    std::vector<float> m_terms;
    std::vector<float> m_termGradients;
    int m_steps = 0;
};

} // namespace lian::tune

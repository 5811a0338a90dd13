#pragma once

#include "programs/tune/Examples.h"
#include "programs/tune/Model.h"

#include <span>
#include <vector>

namespace lian::tune {

/// How wrong the network was, as cross-entropy beyond that of a perfect answer.
struct Loss
{
    double value = 0;
    double policy = 0;

    static constexpr float valueShare = 4;
    /// What training lowers.
    double total() const { return valueShare * value + policy; }
};

/// One example's way through the network, in real numbers, and the way back for its gradients.
/// It mirrors search::Evaluator. One object serves for any number of examples, in turn.
class Backprop
{
public:
    explicit Backprop(Model &model);

    Loss forward(const Example &example);
    /// Adds the gradients of the last example's loss to the model's.
    void backward();

    /// Of the last example, in logits.
    float value() const { return m_value; }
    const std::vector<float> &priorities() const { return m_priorities; }

private:
    using CellVector = std::array<float, search::network::cellWidth>;
    using HiddenVector = std::array<float, search::network::hiddenWidth>;

    /// A free cell with a stone in sight. Here the mover's view always comes first.
    struct ActiveCell
    {
        CellVector features;
        std::array<std::array<int, search::directionCount>, 2> rows;
        float priorityGradient;
    };

    void findCells();
    void forwardValue();
    void forwardPolicy();
    void backwardPolicy(HiddenVector &hiddenGradient);
    std::array<int, 3> weightsOf(Example::Choice choice) const;

    Model &m_model;
    std::vector<search::Lines> m_emptyBoards;
    const Example *m_example = nullptr;

    std::vector<ActiveCell> m_cells;
    std::span<ActiveCell> m_active; ///< The first of m_cells, as many as the example has.
    std::array<ActiveCell *, search::cellCount> m_cellAt{};
    CellVector m_pooled{};
    HiddenVector m_first{};
    HiddenVector m_second{};
    CellVector m_factors{};
    float m_value = 0;
    std::vector<float> m_priorities;
    std::vector<float> m_shares; ///< The priorities as probabilities.
};

} // namespace lian::tune

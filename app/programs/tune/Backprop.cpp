#include "programs/tune/Backprop.h"

#include <cmath>

// Twice as quick where the processor allows. The sums keep their order, so results are the same.
#if defined(__linux__) && defined(__x86_64__) && !defined(__clang__)                               \
    && !defined(__SANITIZE_ADDRESS__)
#define LIAN_VECTORISED [[gnu::target_clones("avx2", "default"), gnu::flatten]]
#else
#define LIAN_VECTORISED
#endif

namespace lian::tune {

using namespace search;
using namespace search::network;

namespace {

constexpr float featureCeiling = float{highestFeature} / featureUnit;
constexpr float pooledShare = float{featureUnit} / pooledUnit;
constexpr float pooledCeiling = float{highestPooled} / pooledUnit;
constexpr float hiddenCeiling = float{highestHidden} / hiddenUnit;
constexpr float factorCeiling = float{highestFactor} / hiddenUnit;

template <std::size_t Size>
using Vector = std::array<float, Size>;

float limited(float value, float ceiling)
{
    return std::min(std::max(value, 0.0F), ceiling);
}

/// The gradient before limited(), given the value and the gradient after it.
float throughLimit(float value, float ceiling, float gradient)
{
    const float unlessLow = value > 0 ? gradient : 0;
    return value < ceiling ? unlessLow : 0;
}

template <std::size_t Size>
void addScaled(float *__restrict sums, const float *__restrict terms, float factor)
{
    for (std::size_t i = 0; i < Size; ++i)
        sums[i] += factor * terms[i];
}

/// In eight running sums, since the compiler may not reorder a single one.
template <std::size_t Size>
float dot(const Vector<Size> &a, const float *b)
{
    Vector<8> sums{};
    for (std::size_t i = 0; i < Size; i += sums.size()) {
        for (std::size_t lane = 0; lane < sums.size(); ++lane)
            sums[lane] += a[i + lane] * b[i + lane];
    }
    return ((sums[0] + sums[4]) + (sums[1] + sums[5]))
           + ((sums[2] + sums[6]) + (sums[3] + sums[7]));
}

/// Takes the gradients of a layer's outputs back to its weights and its inputs.
template <std::size_t Inputs, std::size_t Outputs>
void backThrough(Model::Table &weights, Block block, const Vector<Inputs> &inputs,
                 const Vector<Outputs> &outputGradient, Vector<Inputs> &inputGradient)
{
    for (std::size_t i = 0; i < Outputs; ++i) {
        addScaled<Inputs>(&weights.gradients[block.row(i)], inputs.data(), outputGradient[i]);
        addScaled<Inputs>(inputGradient.data(), &weights.values[block.row(i)], outputGradient[i]);
    }
}

float logistic(float logit)
{
    return 1 / (1 + std::exp(-logit));
}

double divergence(double wanted, double given)
{
    constexpr double least = 1e-7;
    const auto part = [](double p, double q) { return p * std::log((p + least) / (q + least)); };
    return part(wanted, given) + part(1 - wanted, 1 - given);
}

} // namespace

Backprop::Backprop(Model &model)
    : m_model(model)
    , m_cells(cellCount)
{
    for (int size = 0; size <= gomoku::Board::maxSize; ++size)
        m_emptyBoards.emplace_back(size);
}

LIAN_VECTORISED void Backprop::findCells()
{
    const Game &game = *m_example->game;
    Lines lines = m_emptyBoards[game.size];
    CellSet inSight;
    for (int ply = 0; ply < m_example->ply; ++ply) {
        const Cell cell = cellAt(game.turns[ply].point);
        lines.toggle(cell, Example::colourAt(ply));
        for (int direction = 0; direction < directionCount; ++direction) {
            forEachFreeOffset(lines.window(cell, direction), sightReach, [&](int offset) {
                inSight.insert(cell + offset * stepAlong(direction));
            });
        }
        inSight.erase(cell);
    }

    const SightTable &table = SightTable::instance();
    const float *sights = m_model.sights().values.data();
    const std::array viewers{m_example->mover(), opposite(m_example->mover())};
    const std::array players{playerFor(game.rule, viewers[0]), playerFor(game.rule, viewers[1])};
    m_cellAt.fill(nullptr);
    m_active = {};
    for (const Cell cell : inSight) {
        m_active = std::span(m_cells).first(m_active.size() + 1);
        ActiveCell &active = m_active.back();
        m_cellAt[cell] = &active;
        active.priorityGradient = 0;
        for (int direction = 0; direction < directionCount; ++direction) {
            const Sight sight = table.at(lines.window(cell, direction));
            for (const int view : {0, 1}) {
                active.rows[view][direction] = Model::sightRow(
                    players[view], viewers[view] == Stone::Black ? sight : table.inverse(sight));
            }
        }
    }
    for (ActiveCell &active : m_active) {
        for (const int view : {0, 1}) {
            const auto [a, b, c, d] = active.rows[view];
            Vector<viewWidth> features;
            for (int i = 0; i < viewWidth; ++i) {
                features[i] = limited(sights[a + i] + sights[b + i] + sights[c + i] + sights[d + i],
                                      featureCeiling);
            }
            std::ranges::copy(features, &active.features[view * viewWidth]);
        }
    }
}

LIAN_VECTORISED void Backprop::forwardValue()
{
    CellVector sums{};
    for (const ActiveCell &cell : m_active)
        addScaled<cellWidth>(sums.data(), cell.features.data(), pooledShare);
    for (int i = 0; i < cellWidth; ++i)
        m_pooled[i] = std::min(sums[i], pooledCeiling);

    const float *weights = m_model.weights().values.data();
    const auto [player, threats, size] = m_example->situation;
    for (int i = 0; i < hiddenWidth; ++i) {
        m_first[i] = limited(dot(m_pooled, weights + blocks::first.row(i)) + weights[player + i]
                                 + weights[threats + i] + weights[size + i],
                             hiddenCeiling);
    }
    for (int i = 0; i < hiddenWidth; ++i) {
        m_second[i] = limited(dot(m_first, weights + blocks::second.row(i))
                                  + weights[blocks::secondBias.start + i],
                              hiddenCeiling);
    }
    m_value = dot(m_second, weights + blocks::value.start);
}

std::array<int, 3> Backprop::weightsOf(Example::Choice choice) const
{
    const auto step = [&](int age) {
        return weightOfStep(age, pointOf(choice.cell)
                                     - m_example->game->turns[m_example->ply - 1 - age].point);
    };
    return {blocks::moveThreats.start + choice.threats, step(0), step(1)};
}

LIAN_VECTORISED void Backprop::forwardPolicy()
{
    const float *weights = m_model.weights().values.data();
    for (int i = 0; i < cellWidth; ++i) {
        m_factors[i] = std::clamp(dot(m_first, weights + blocks::policy.row(i))
                                      + weights[blocks::policyBias.start + i],
                                  -factorCeiling, factorCeiling);
    }

    m_priorities.clear();
    for (const Example::Choice choice : m_example->choices) {
        const ActiveCell *cell = m_cellAt[choice.cell];
        float priority = cell ? dot(m_factors, cell->features.data()) : 0;
        for (const int weight : weightsOf(choice))
            priority += weights[weight];
        m_priorities.push_back(priority);
    }

    m_shares = m_priorities;
    if (m_shares.empty())
        return;
    const float highest = std::ranges::max(m_priorities);
    float total = 0;
    for (float &share : m_shares)
        total += share = std::exp(std::max(share - highest, -30.0F));
    for (float &share : m_shares)
        share /= total;
}

Loss Backprop::forward(const Example &example)
{
    m_example = &example;
    findCells();
    forwardValue();
    forwardPolicy();
    return {divergence(example.chance, logistic(m_value)),
            m_shares.empty() ? 0 : -std::log(m_shares.front())};
}

LIAN_VECTORISED void Backprop::backwardPolicy(HiddenVector &hiddenGradient)
{
    Model::Table &weights = m_model.weights();
    CellVector factorGradient{};
    for (std::size_t i = 0; i < m_shares.size(); ++i) {
        const float gradient = m_shares[i] - (i == 0 ? 1 : 0);
        const Example::Choice choice = m_example->choices[i];
        for (const int weight : weightsOf(choice))
            weights.gradients[weight] += gradient;
        if (ActiveCell *cell = m_cellAt[choice.cell]) {
            cell->priorityGradient = gradient;
            addScaled<cellWidth>(factorGradient.data(), cell->features.data(), gradient);
        }
    }
    for (int i = 0; i < cellWidth; ++i) {
        if (std::abs(m_factors[i]) == factorCeiling)
            factorGradient[i] = 0;
    }
    addScaled<cellWidth>(&weights.gradients[blocks::policyBias.start], factorGradient.data(), 1);
    backThrough(weights, blocks::policy, m_first, factorGradient, hiddenGradient);
}

LIAN_VECTORISED void Backprop::backward()
{
    Model::Table &weights = m_model.weights();
    HiddenVector secondGradient{};
    backThrough(weights, blocks::value, m_second,
                Vector<1>{Loss::valueShare * (logistic(m_value) - m_example->chance)},
                secondGradient);
    for (int i = 0; i < hiddenWidth; ++i)
        secondGradient[i] = throughLimit(m_second[i], hiddenCeiling, secondGradient[i]);
    addScaled<hiddenWidth>(&weights.gradients[blocks::secondBias.start], secondGradient.data(), 1);

    HiddenVector firstGradient{};
    backThrough(weights, blocks::second, m_first, secondGradient, firstGradient);
    backwardPolicy(firstGradient);
    for (int i = 0; i < hiddenWidth; ++i)
        firstGradient[i] = throughLimit(m_first[i], hiddenCeiling, firstGradient[i]);
    for (const int row : m_example->situation)
        addScaled<hiddenWidth>(&weights.gradients[row], firstGradient.data(), 1);

    CellVector pooledGradient{};
    backThrough(weights, blocks::first, m_pooled, firstGradient, pooledGradient);
    for (int i = 0; i < cellWidth; ++i)
        pooledGradient[i] = m_pooled[i] < pooledCeiling ? pooledShare * pooledGradient[i] : 0;

    float *sightGradients = m_model.sights().gradients.data();
    for (const ActiveCell &cell : m_active) {
        CellVector gradient;
        for (int i = 0; i < cellWidth; ++i) {
            gradient[i] = throughLimit(cell.features[i], featureCeiling,
                                       pooledGradient[i] + cell.priorityGradient * m_factors[i]);
        }
        for (const int view : {0, 1}) {
            for (const int row : cell.rows[view])
                addScaled<viewWidth>(sightGradients + row, &gradient[view * viewWidth], 1);
        }
    }
}

} // namespace lian::tune

#include "search/ProofPriors.h"

#include <algorithm>

namespace lian::search {
namespace {

// A move's surprise is the negative log of the probability that the network gives it.
constexpr float mostSurprise = 8;
constexpr float mostWorth = 6;

/// Each attack makes all that follows it dearer, or the search would dive into one endless line.
/// A four that brings no other threat nearer does so the more.
float weightOf(Threat threat, float surprise)
{
    return (threat == Threat::Four ? 1.75F : 1.35F) * std::exp(0.15F * surprise);
}

/// Whether one five could hold both.
bool couldBuildOn(Cell cell, Cell previous)
{
    const Point step = pointOf(cell) - pointOf(previous);
    const int near = std::min(std::abs(step.x), std::abs(step.y));
    const int far = std::max(std::abs(step.x), std::abs(step.y));
    return previous == noCell || (far < windowReach && (near == 0 || near == far));
}

} // namespace

ProofPriors::ProofPriors(const Position &position, Evaluator &evaluator)
    : m_position(position)
    , m_evaluator(evaluator)
    , m_winsAfterMove(cellCount, noCell)
    , m_winsAfterTwoMoves(std::size_t{cellCount} * cellCount, noCell)
{
}

void ProofPriors::noteWin(Cell cell)
{
    m_winsAfterMove[m_position.lastMove()] = m_winsAfterTwoMoves[lastTwoMoves()] = cell;
}

float ProofPriors::rank(const CellSet &cells)
{
    m_ranked.clear();
    m_edges.clear();
    for (const Cell cell : cells) {
        if (!m_position.isForbidden(cell, m_position.mover()))
            m_ranked.emplace_back(cell);
    }
    if (m_ranked.empty() || isBlocking()) {
        for (const RankedMove move : m_ranked)
            m_edges.push_back({.cell = move.cell()});
        return 0;
    }

    m_evaluator.rank(m_position, m_ranked);
    const int highest = std::ranges::max(m_ranked).priority();
    const auto shortfall = [highest](RankedMove move) {
        return static_cast<float>(highest - move.priority()) / scorePerLogit;
    };
    float total = 0;
    for (const RankedMove move : m_ranked)
        total += shortfall(move) < mostSurprise ? std::exp(-shortfall(move)) : 0;
    const float least = std::log(total);
    for (const RankedMove move : m_ranked)
        m_edges.push_back(
            {.guess = std::min(least + shortfall(move), mostSurprise), .cell = move.cell()});
    return std::clamp(static_cast<float>(m_evaluator.estimate(m_position).score) / scorePerLogit,
                      -mostWorth, mostWorth);
}

ProofPriors::Edges &ProofPriors::attacks(const CellSet &cells)
{
    const float difficulty = std::exp(-0.4F * rank(cells));
    if (isBlocking())
        return m_edges;
    const Stone attacker = m_position.mover();
    for (ProofTree::Edge &edge : m_edges) {
        const float novelty = (m_winsAfterMove[m_position.lastMove()] == edge.cell ? 0.1F : 1)
                              * (m_winsAfterTwoMoves[lastTwoMoves()] == edge.cell ? 0.2F : 1);
        const float surprise = novelty < 1 ? 0 : edge.guess;
        const Threat threat = m_position.threat(edge.cell, attacker);
        const bool makesOnlyTwo =
            threat == Threat::None
            && m_position.bestPattern(edge.cell, attacker) < Pattern::ClosedThree;
        const float detour =
            novelty < 1 || couldBuildOn(edge.cell, m_position.lastMove(1)) ? 1 : 1.4F;
        edge.guess =
            difficulty * novelty * detour * (makesOnlyTwo ? 1.5F : 1) * std::exp(0.5F * surprise);
        edge.weight = detour * weightOf(threat, surprise);
    }
    return m_edges;
}

ProofPriors::Edges &ProofPriors::defences(const CellSet &cells)
{
    const float difficulty = std::exp(0.2F * rank(cells));
    if (isBlocking())
        return m_edges;
    for (ProofTree::Edge &edge : m_edges) {
        // Most fours only put off the end, so they are refuted last.
        const bool isFour = m_position.threat(edge.cell, m_position.mover()) >= Threat::Four;
        edge.guess = difficulty * (isFour ? 0.1F : 1) * std::exp(-0.8F * edge.guess);
    }
    return m_edges;
}

} // namespace lian::search

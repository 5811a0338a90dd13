// The part of TreeSearch that follows continuous fours at the leaves.

#include "search/Tactics.h"
#include "search/TreeSearch.h"

namespace lian::search {
namespace {

constexpr int longestRun = 12;

} // namespace

Score TreeSearch::searchLeaf(const Node &node)
{
    if (m_position.freeCells().empty())
        return 0;
    const Score score = estimate(node).score;
    if (score >= node.beta || !m_shared.budget.limits().handicap.seesFours)
        return score;
    return winByFours(noCell, longestRun).value_or(score);
}

/// Precondition: neither colour can make five.
std::optional<Score> TreeSearch::winByFours(Cell previous, int foursLeft)
{
    const Stone mover = m_position.mover();
    // In Renju any four may win for White, if Black is forbidden to block it.
    const bool anyFour = m_position.rule() == gomoku::Rule::Renju && mover == Stone::White;
    const Threat weakest = anyFour ? Threat::Four : Threat::FourAndMore;
    if (foursLeft == 0 || m_position.strongestThreat(mover) < weakest)
        return std::nullopt;

    for (const Cell cell : foursOf(m_position, weakest)) {
        if (previous != noCell && !buildsOn(m_position, cell, previous))
            continue;
        if (m_shared.budget.isSpent())
            break;
        if (m_position.isForbidden(cell, mover))
            continue;
        play(cell);
        const std::optional<Score> win = winAfterFour(cell, foursLeft - 1);
        undo();
        if (win)
            return win;
    }
    return std::nullopt;
}

/// The attacker's score if every block of the four loses.
std::optional<Score> TreeSearch::winAfterFour(Cell four, int foursLeft)
{
    const Stone defender = m_position.mover();
    Score slowest = winIn(m_ply + 2);
    for (const Cell block : blocksOfFive(m_position)) {
        if (m_position.isForbidden(block, defender))
            continue;
        play(block);
        std::optional<Score> win;
        if (const auto plies = pliesToPlainWin(m_position))
            win = winIn(m_ply + *plies);
        else if (!m_position.has(defender, Threat::Five))
            win = winByFours(four, foursLeft);
        undo();
        if (!win)
            return std::nullopt;
        slowest = std::min(slowest, *win);
    }
    return slowest;
}

} // namespace lian::search

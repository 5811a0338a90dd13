#include "search/FourSolver.h"

#include "search/Tactics.h"

#include <utility>

namespace lian::search {

FourSolver::FourSolver(Position &position, Budget &budget, std::size_t bytes)
    : m_position(position)
    , m_budget(budget)
    , m_mostFailures(bytes / sizeof(Failure))
{
}

FourSolver::Outcome FourSolver::search(int jumps, int plies)
{
    m_line.clear();
    m_fours.clear();
    return attack(noCell, jumps, plies);
}

const FourSolver::Failure *FourSolver::failureAt(std::uint64_t key) const
{
    const Failure &failure = m_failures[key & (m_failures.size() - 1)];
    return failure.key == key ? &failure : nullptr;
}

void FourSolver::remember(const Failure &failure)
{
    // While it doubles, the old table and the new take three times the room.
    if (++m_failuresEver > m_failures.size() / 4 && 3 * m_failures.size() <= m_mostFailures) {
        for (const Failure &old :
             std::exchange(m_failures, std::vector<Failure>(2 * m_failures.size()))) {
            if (old.key != 0)
                m_failures[old.key & (m_failures.size() - 1)] = old;
        }
    }
    m_failures[failure.key & (m_failures.size() - 1)] = failure;
}

/// The win must take at most `plies` stones. It leaves them in m_line, the last first.
FourSolver::Outcome FourSolver::attack(Cell previous, int jumps, int plies)
{
    const Stone attacker = m_position.mover();
    if (m_position.has(attacker, Threat::Five) && plies >= 1) {
        m_line = {*m_position.cells(attacker, Threat::Five).begin()};
        return Outcome::Win;
    }
    if (plies < 3)
        return Outcome::NoWinSeen;
    if (m_position.strongestThreat(attacker) < Threat::Four)
        return Outcome::NoWin;
    if (const Failure *known = failureAt(m_position.key())) {
        if (known->pass == 0)
            return Outcome::NoWin;
        if (known->pass == m_pass && known->jumps >= jumps)
            return Outcome::NoWinSeen;
    }

    const Outcome outcome = tryFours(previous, jumps, plies);
    if (outcome != Outcome::Win) {
        remember({m_position.key(), outcome == Outcome::NoWin ? std::uint16_t{} : m_pass,
                  static_cast<std::uint8_t>(jumps)});
    }
    return outcome;
}

FourSolver::Outcome FourSolver::tryFours(Cell previous, int jumps, int plies)
{
    Outcome outcome = Outcome::NoWin;
    for (const bool isJump : {false, true}) {
        const std::size_t first = m_fours.size();
        listFours(previous, isJump);
        const std::size_t end = m_fours.size();
        for (std::size_t index = first; index < end; ++index) {
            const Cell cell = m_fours[index];
            if ((isJump && jumps == 0) || m_budget.isSpent())
                return Outcome::NoWinSeen;
            if (transposesToFailure(cell))
                continue;
            play(cell);
            const Outcome reply =
                defend(cell, isJump && jumps != anyJumps ? jumps - 1 : jumps, plies - 1);
            m_position.undo();
            m_fours.resize(end);
            if (reply == Outcome::Win) {
                m_line.push_back(cell);
                return reply;
            }
            if (reply == Outcome::NoWinSeen)
                outcome = reply;
        }
    }
    return outcome;
}

/// The mover's legal fours that are jumps, or the others. The strongest come first.
void FourSolver::listFours(Cell previous, bool wantsJumps)
{
    const Stone attacker = m_position.mover();
    const bool mustBlock = m_position.has(m_position.waiter(), Threat::Five);
    const CellSet blocks = mustBlock ? blocksOfFive(m_position) : CellSet();
    for (const Threat threat :
         {Threat::OpenFour, Threat::FourThree, Threat::FourAndMore, Threat::Four}) {
        if (!m_position.has(attacker, threat))
            continue;
        for (const Cell cell : m_position.cells(attacker, threat)) {
            const bool isNatural = previous == noCell || mustBlock || threat == Threat::OpenFour
                                   || buildsOn(m_position, cell, previous);
            if (isNatural != wantsJumps && (!mustBlock || blocks.contains(cell))
                && !m_position.isForbidden(cell, attacker))
                m_fours.push_back(cell);
        }
    }
}

/// Half the fours of a long search lead where another order has been. This tells without
/// playing them.
bool FourSolver::transposesToFailure(Cell four) const
{
    const Stone attacker = m_position.mover();
    bool isKnown = false;
    const auto lookUp = [&](Cell block, Pattern pattern) {
        if (pattern != Pattern::Five || m_position.shape(block, opposite(attacker)).mayBeFoul())
            return;
        const Failure *known = failureAt(m_position.keyAfter(four, block));
        isKnown = isKnown || (known && known->pass == 0);
    };
    for (int direction = 0; direction < directionCount; ++direction) {
        if (m_position.pattern(four, attacker, direction) == Pattern::ClosedFour)
            m_position.forEachAddition(four, direction, attacker, attacker, lookUp);
    }
    return isKnown;
}

/// A win if every block loses. Only Caro has more than one.
FourSolver::Outcome FourSolver::defend(Cell four, int jumps, int plies)
{
    const Stone defender = m_position.mover();
    if (m_position.has(defender, Threat::Five))
        return Outcome::NoWin;

    std::vector<Cell> longest;
    for (const Cell block : blocksOfFive(m_position)) {
        const Cell reply =
            m_position.isForbidden(block, defender) ? nearestLegalMove(m_position, block) : block;
        if (reply == noCell) { // Black can only pass or foul, so the line ends with the foul.
            m_line = {block};
            return Outcome::Win;
        }
        play(reply);
        const Outcome outcome = attack(four, jumps, plies - 1);
        m_position.undo();
        if (outcome != Outcome::Win)
            return outcome;
        m_line.push_back(reply);
        if (m_line.size() > longest.size())
            longest = m_line;
    }
    m_line = std::move(longest);
    return Outcome::Win;
}

void FourSolver::play(Cell cell)
{
    m_position.play(cell);
    m_nodes.count();
}

} // namespace lian::search

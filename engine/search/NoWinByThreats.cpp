#include "search/NoWinByThreats.h"

#include "search/Budget.h"
#include "search/Tactics.h"

#include <unordered_set>

namespace lian::search {
namespace {

/// Tries every threat, and needs only one answer to each. Running out of nodes proves nothing.
class Refuter
{
public:
    Refuter(const Setup &setup, const Limits &limits)
        : m_position(setup)
        , m_budget(limits)
    {
    }

    bool attackFails()
    {
        const Stone attacker = m_position.mover();
        if (m_position.has(attacker, Threat::Five) || m_budget.isSpent())
            return false;
        if (m_failed.contains(m_position.key()))
            return true;
        CellSet threats = foursOf(m_position, Threat::Three);
        if (m_position.has(m_position.waiter(), Threat::Five))
            threats = blocksOfFive(m_position);
        for (const Cell cell : threats) {
            if (!m_position.isForbidden(cell, attacker) && !after(cell, &Refuter::defenceHolds))
                return false;
        }
        m_failed.insert(m_position.key());
        return true;
    }

private:
    bool defenceHolds()
    {
        const Stone defender = m_position.mover();
        if (m_position.has(defender, Threat::Five))
            return true;
        std::optional<CellSet> replies;
        if (m_position.has(m_position.waiter(), Threat::Five))
            replies = blocksOfFive(m_position);
        else if (m_position.has(m_position.waiter(), Threat::OpenFour))
            replies = forcedReplies(m_position);
        if (!replies)
            return true; // The attacker has run out of threats.
        for (const Cell cell : *replies) {
            if (!m_position.isForbidden(cell, defender) && after(cell, &Refuter::attackFails))
                return true;
        }
        return false;
    }

    bool after(Cell cell, bool (Refuter::*question)())
    {
        m_budget.report(1, false);
        m_position.play(cell);
        const bool answer = (this->*question)();
        m_position.undo();
        return answer;
    }

    Position m_position;
    Budget m_budget;
    std::unordered_set<std::uint64_t> m_failed;
};

} // namespace

bool provesNoWinByThreats(const Setup &setup, const Limits &limits)
{
    return Refuter(setup, limits).attackFails();
}

} // namespace lian::search

#include "search/WinByFours.h"

#include "search/Budget.h"
#include "search/Tactics.h"

#include <utility>

namespace lian::search {

namespace {

/// A four that does not build on the last one is a jump. Most wins need few, and most of the tree
/// consists of them, so the search allows none, then one, and only then any number.
constexpr int anyJumps = 255;
constexpr std::array jumpsByPass{0, 1, anyJumps};

/// The positions that have been searched in vain. It starts small, as most searches are tiny.
class Failures
{
public:
    struct Entry
    {
        std::uint64_t key = 0;
        std::uint16_t pass = 0; ///< 0 if nothing was left out, which holds for every pass.
        std::uint8_t jumps = 0;
    };

    const Entry *find(std::uint64_t key) const
    {
        const Entry &entry = m_entries[key & (m_entries.size() - 1)];
        return entry.key == key ? &entry : nullptr;
    }

    void add(const Entry &entry)
    {
        constexpr std::size_t mostEntries = 1 << 21;
        if (++m_added > m_entries.size() / 4 && m_entries.size() < mostEntries) {
            for (const Entry &old :
                 std::exchange(m_entries, std::vector<Entry>(2 * m_entries.size()))) {
                if (old.key != 0)
                    m_entries[old.key & (m_entries.size() - 1)] = old;
            }
        }
        m_entries[entry.key & (m_entries.size() - 1)] = entry;
    }

private:
    std::vector<Entry> m_entries = std::vector<Entry>(256); ///< A power of two.
    std::size_t m_added = 0;
};

class FourSolver
{
public:
    FourSolver(const Setup &setup, const Limits &limits)
        : m_position(setup)
        , m_budget(limits)
    {
    }

    WinByFours run()
    {
        for (const int jumps : jumpsByPass) {
            const Outcome outcome = runPass(jumps, cellCount);
            if (outcome == Outcome::Win)
                return {WinByFours::Answer::Win, shortened()};
            if (outcome == Outcome::NoWin)
                return {WinByFours::Answer::None};
        }
        return {};
    }

private:
    enum class Outcome { Win, NoWin, NoWinSeen };

    Outcome runPass(int jumps, int plies)
    {
        ++m_pass;
        m_line.clear();
        return attack(noCell, jumps, plies);
    }

    /// The first line found may have idle fours in it.
    std::vector<Point> shortened()
    {
        constexpr std::int64_t nodesToShorten = 20'000;
        m_budget.finishBy(m_budget.nodes() + nodesToShorten);
        std::vector<Cell> best = m_line;
        for (const int jumps : jumpsByPass) {
            while (runPass(jumps, static_cast<int>(best.size()) - 2) == Outcome::Win)
                best = m_line;
        }
        std::vector<Point> line(best.size());
        std::ranges::transform(best, line.rbegin(), pointOf);
        return line;
    }

    /// The win must take at most `plies` stones. It leaves them in m_line, the last first.
    Outcome attack(Cell previous, int jumps, int plies)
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
        if (const Failures::Entry *known = m_failures.find(m_position.key())) {
            if (known->pass == 0)
                return Outcome::NoWin;
            if (known->pass == m_pass && known->jumps >= jumps)
                return Outcome::NoWinSeen;
        }

        const Outcome outcome = tryFours(previous, jumps, plies);
        if (outcome != Outcome::Win) {
            m_failures.add({m_position.key(), outcome == Outcome::NoWin ? std::uint16_t{} : m_pass,
                            static_cast<std::uint8_t>(jumps)});
        }
        return outcome;
    }

    Outcome tryFours(Cell previous, int jumps, int plies)
    {
        Outcome outcome = Outcome::NoWin;
        const Candidates candidates = candidatesAfter(previous);
        for (const bool isJump : {false, true}) {
            for (const Cell cell : isJump ? candidates.jumps : candidates.natural) {
                if ((isJump && jumps == 0) || m_budget.isSpent())
                    return Outcome::NoWinSeen;
                if (transposesToFailure(cell))
                    continue;
                play(cell);
                const Outcome reply =
                    defend(cell, isJump && jumps != anyJumps ? jumps - 1 : jumps, plies - 1);
                m_position.undo();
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

    /// The mover's legal fours, the strongest first.
    struct Candidates
    {
        std::vector<Cell> natural;
        std::vector<Cell> jumps;
    };

    Candidates candidatesAfter(Cell previous) const
    {
        const Stone attacker = m_position.mover();
        const bool mustBlock = m_position.has(m_position.waiter(), Threat::Five);
        const CellSet blocks = mustBlock ? blocksOfFive(m_position) : CellSet();
        Candidates fours;
        for (const Threat threat :
             {Threat::OpenFour, Threat::FourThree, Threat::FourAndMore, Threat::Four}) {
            if (!m_position.has(attacker, threat))
                continue;
            for (const Cell cell : m_position.cells(attacker, threat)) {
                if ((mustBlock && !blocks.contains(cell)) || m_position.isForbidden(cell, attacker))
                    continue;
                const bool isNatural = previous == noCell || mustBlock || threat == Threat::OpenFour
                                       || buildsOn(m_position, cell, previous);
                (isNatural ? fours.natural : fours.jumps).push_back(cell);
            }
        }
        return fours;
    }

    /// Half the fours of a long search lead where another order has been. This tells without
    /// playing them.
    bool transposesToFailure(Cell four) const
    {
        const Stone attacker = m_position.mover();
        bool isKnown = false;
        const auto lookUp = [&](Cell block, Pattern pattern) {
            if (pattern != Pattern::Five || m_position.shape(block, opposite(attacker)).mayBeFoul())
                return;
            const Failures::Entry *known = m_failures.find(m_position.keyAfter(four, block));
            isKnown = isKnown || (known && known->pass == 0);
        };
        for (int direction = 0; direction < directionCount; ++direction) {
            if (m_position.pattern(four, attacker, direction) == Pattern::ClosedFour)
                m_position.forEachAddition(four, direction, attacker, attacker, lookUp);
        }
        return isKnown;
    }

    /// A win if every block loses. Only Caro has more than one.
    Outcome defend(Cell four, int jumps, int plies)
    {
        const Stone defender = m_position.mover();
        if (m_position.has(defender, Threat::Five))
            return Outcome::NoWin;

        std::vector<Cell> longest;
        for (const Cell block : blocksOfFive(m_position)) {
            const Cell reply =
                m_position.isForbidden(block, defender) ? anyLegalMove(block) : block;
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

    /// For a defender who may not block, and so loses wherever it plays: the nearest to the block.
    Cell anyLegalMove(Cell block) const
    {
        const auto distance = [block](Cell cell) {
            const Point step = pointOf(cell) - pointOf(block);
            return step.x * step.x + step.y * step.y;
        };
        Cell nearest = noCell;
        for (const Cell cell : m_position.freeCells()) {
            if (!m_position.isForbidden(cell, m_position.mover())
                && (nearest == noCell || distance(cell) < distance(nearest)))
                nearest = cell;
        }
        return nearest;
    }

    void play(Cell cell)
    {
        m_position.play(cell);
        if (++m_unreported == Budget::nodesPerReport)
            m_budget.report(std::exchange(m_unreported, 0), true);
    }

    Position m_position;
    Budget m_budget;
    Failures m_failures;
    std::vector<Cell> m_line;
    std::uint16_t m_pass = 0;
    int m_unreported = 0;
};

} // namespace

WinByFours findWinByFours(const Setup &setup, const Limits &limits)
{
    return FourSolver(setup, limits).run();
}

} // namespace lian::search

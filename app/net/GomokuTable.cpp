#include "net/GomokuTable.h"

using namespace lian::gomoku;
using namespace std::chrono;

namespace lian::net {

GomokuTable::GomokuTable(const Round &round)
    : m_round(round)
    , m_steps{{GameState(round.terms.rules)}}
    , m_clocks{round.terms.clock, round.terms.clock}
{
}

Seat GomokuTable::seatOf(Side side) const
{
    return side == m_round.first() ? Seat::First : Seat::Second;
}

Side GomokuTable::sideOf(Seat seat) const
{
    return seat == Seat::First ? m_round.first() : opposite(m_round.first());
}

std::optional<milliseconds> GomokuTable::timeLeft(Side side, milliseconds now) const
{
    if (m_round.terms.clock == 0min)
        return std::nullopt;
    const bool isRunning = side == sideToAct() && !state().isOver();
    return std::max(m_clocks[side] - (isRunning ? now - m_turnStart : 0ms), 0ms);
}

std::optional<int> GomokuTable::takeBacksLeft(Side side) const
{
    return lian::takeBacksLeft(m_round.terms.takeBacks, m_takeBacksUsed[side]);
}

bool GomokuTable::apply(const Action &action, milliseconds at)
{
    auto next = state().after(action);
    if (!next)
        return false;
    chargeClock(at);
    if (!next->isOver())
        m_clocks[sideToAct()] += m_round.terms.increment;
    m_steps.push_back({*std::move(next), action});
    return true;
}

void GomokuTable::takeBack(Side side, milliseconds at)
{
    chargeClock(at);
    m_steps.resize(*lastDecision(side) + 1);
    ++m_takeBacksUsed[side];
}

std::optional<std::size_t> GomokuTable::lastDecision(Side side) const
{
    for (std::size_t step = m_steps.size() - 1; step-- > 0;) {
        if (m_steps[step].state.seatToAct() == seatOf(side))
            return step;
    }
    return std::nullopt;
}

void GomokuTable::chargeClock(milliseconds at)
{
    m_clocks[sideToAct()] = timeLeft(sideToAct(), at).value_or(0ms);
    m_turnStart = at;
}

} // namespace lian::net

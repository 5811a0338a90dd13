#include "match/GomokuMatch.h"

#include "core/Overloaded.h"

using namespace lian::gomoku;

namespace lian {

std::optional<int> takeBacksLeft(TakeBackLimit limit, int used)
{
    if (limit == TakeBackLimit::Any)
        return std::nullopt;
    return std::max((limit == TakeBackLimit::Three ? 3 : 0) - used, 0);
}

GomokuMatch::GomokuMatch(const GameState &position, GomokuTerms terms)
    : m_terms(terms)
    , m_steps{{.state = position, .clocks = {terms.clock, terms.clock}}}
{
}

std::optional<GomokuMatch::Time> GomokuMatch::timeLeft(Seat seat, Time now) const
{
    if (m_terms.clock == Time())
        return std::nullopt;
    const Step &last = m_steps.back();
    return std::max(last.clocks[seat] - (mayPlay(seat) ? now - last.at : Time()), Time());
}

std::optional<int> GomokuMatch::lastDecision(Seat seat) const
{
    for (int step = static_cast<int>(m_steps.size()) - 2; step >= 0; --step) {
        if (m_steps[step].state.seatToAct() == seat)
            return step;
    }
    return std::nullopt;
}

std::optional<int> GomokuMatch::takeBacksLeft(Seat seat) const
{
    return lian::takeBacksLeft(m_terms.takeBacks, m_takeBacksUsed[seat]);
}

Result<Effects, Refusal> GomokuMatch::apply(const Action &action, Time at)
{
    auto next = state().after(action);
    if (!next)
        return next.error();
    const Seat seat = std::visit(Overloaded{[](Resign resign) { return resign.seat; },
                                            [](LoseOnTime loss) { return loss.seat; },
                                            [this](auto) { return state().seatToAct(); }},
                                 action);
    Effects effects{{seat, action}};
    PerSeat<Time> clocks = clocksAt(at);
    if (next->isOver())
        effects.push_back({seat, Effect::Kind::Ended});
    else if (m_terms.clock != Time() && earnsIncrement(*next))
        clocks[seat] += m_terms.increment;
    m_steps.push_back({*std::move(next), action, at, clocks});
    return effects;
}

void GomokuMatch::takeBack(Seat seat, Time at)
{
    const PerSeat<Time> clocks = clocksAt(at);
    m_steps.resize(*lastDecision(seat) + 1);
    m_steps.back().at = at;
    m_steps.back().clocks = clocks;
    ++m_takeBacksUsed[seat];
}

PerSeat<GomokuMatch::Time> GomokuMatch::clocksAt(Time now) const
{
    return {timeLeft(Seat::First, now).value_or(Time()),
            timeLeft(Seat::Second, now).value_or(Time())};
}

} // namespace lian

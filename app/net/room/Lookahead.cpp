#include "net/room/Lookahead.h"

#include "net/protocol/GameJson.h"

namespace lian::net {
namespace {

/// The room's clock decides these, and it may read otherwise.
bool needsConfirming(const Effect &effect)
{
    return effect.is(Effect::Kind::Ended) || effect.is(BattleNews::Kind::Earned);
}

int pairsLeft(const Match &match, Seat seat)
{
    return match.link()->state(seat).pairsLeft();
}

} // namespace

Match::Time trialTime(const Match &match, Match::Time now)
{
    const auto due = match.battle() ? match.battle()->nextEventAt() : std::nullopt;
    return match.clockAt(due ? std::min(now, *due - Match::Time(1)) : now);
}

bool Lookahead::suits(const Terms &terms, const MatchAction &action)
{
    if (const auto *use = std::get_if<UsePower>(&action))
        return !isAttack(use->power);
    return std::holds_alternative<link::Pair>(action) && terms.contest != Contest::LinkTurns;
}

Effects Lookahead::early(Effects effects)
{
    std::erase_if(effects, needsConfirming);
    return effects;
}

Effects Lookahead::late(Effects effects)
{
    std::erase_if(effects, std::not_fn(needsConfirming));
    return effects;
}

std::vector<MatchAction> Lookahead::actions() const
{
    std::vector<MatchAction> all;
    all.reserve(m_pending.size());
    for (const Pending &pending : m_pending)
        all.push_back(pending.event.action);
    return all;
}

void Lookahead::add(const Match &confirmed, Seat seat, const MatchAction &action, Match::Time at)
{
    if (!m_ahead)
        m_ahead = confirmed;
    m_pending.push_back({{seat, action, at}, pairsLeft(*m_ahead, seat)});
    std::ignore = m_pending.back().event.applyTo(*m_ahead);
}

bool Lookahead::confirm(const Event &event)
{
    const auto same = std::ranges::find_if(m_pending, [&event](const Pending &pending) {
        return pending.event.seat == event.seat
               && actionJson(pending.event.action) == actionJson(event.action);
    });
    if (same == m_pending.end())
        return false;
    m_pending.erase(m_pending.begin(), same + 1); // The room takes them in order.
    return true;
}

void Lookahead::rebase(const Match &confirmed)
{
    m_ahead.reset();
    if (m_pending.empty())
        return;
    Match ahead = confirmed;
    for (const Pending &pending : std::exchange(m_pending, {})) {
        const auto &[seat, action, at] = pending.event;
        if (pending.pairsBefore == pairsLeft(ahead, seat)
            && ahead.apply(seat, action, trialTime(ahead, at)))
            m_pending.push_back(pending);
    }
    if (!m_pending.empty())
        m_ahead = std::move(ahead);
}

} // namespace lian::net

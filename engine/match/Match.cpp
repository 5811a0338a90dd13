#include "match/Match.h"

#include "core/Overloaded.h"

#include <utility>

namespace lian {

Match::Match(Game game)
    : m_game(std::move(game))
{
}

std::optional<Seat> Match::winner() const
{
    if (!isOver())
        return std::nullopt;
    return gomoku() ? gomoku()->state().outcome()->winner : linkOutcome()->winner;
}

bool Match::isWonBy(Seat seat) const
{
    const std::optional<Seat> best = winner();
    return best && (battle() ? battle()->areAllies(*best, seat) : best == seat);
}

bool Match::mayPlay(Seat seat) const
{
    return std::visit([=](const auto &game) { return game.mayPlay(seat); }, m_game);
}

bool Match::isOverdue(Seat seat, Time now) const
{
    if (battle())
        return battle()->nextEventAt().value_or(Time::max()) <= now;
    return gomoku() ? gomoku()->isOverdue(seat, now) : link()->isOverdue(seat, now);
}

bool Match::mayPropose(Seat seat, Proposal proposal) const
{
    return gomoku() && !isOver() && !m_proposal && m_actionCount < proposalsUntil
           && (proposal == Proposal::Draw || gomoku()->canTakeBack(seat));
}

std::optional<Effects> Match::apply(Seat seat, const MatchAction &action, Time at)
{
    if (at < m_lastActionAt || m_actionCount == maxActions)
        return std::nullopt;
    const std::optional<OpenProposal> declined = std::exchange(m_declined, {});
    std::optional<Effects> effects = std::visit(
        Overloaded{
            [&](link::Pair pair) { return play(seat, pair, at); },
            [&](UsePower use) { return fight(seat, use, at); },
            [&](Propose wish) { return propose(seat, wish.proposal, at); },
            [&](Answer reply) { return answer(seat, reply.isYes, at); },
            [&](GiveUp) { return giveUp(seat, at); },
            [&](TimeUp) { return timeUp(seat, at); },
            [&](auto move) { return gomoku() && mayPlay(seat) ? play(move, at) : std::nullopt; },
        },
        action);
    if (effects) {
        ++m_actionCount;
        m_lastActionAt = at;
    } else {
        m_declined = declined;
    }
    return effects;
}

bool Match::isOvertaken(Seat seat, const MatchAction &action, int seen) const
{
    if (battle())
        return seen < m_hitSince[indexOf(seat)] && !std::holds_alternative<GiveUp>(action);
    return std::visit(Overloaded{
                          [&](link::Pair) {
                              return link() && link()->terms().takesTurns && seen < m_positionSince;
                          },
                          [&](Answer) { return seen < m_proposalSince; },
                          [](Propose) { return false; },
                          [](GiveUp) { return false; },
                          [&](auto) { return seen < m_positionSince; },
                      },
                      action);
}

std::optional<Effects> Match::play(const gomoku::Action &action, Time at)
{
    const auto effects = std::get<GomokuMatch>(m_game).apply(action, at);
    return effects ? std::optional(positionChanged(*effects, at)) : std::nullopt;
}

std::optional<Effects> Match::play(Seat seat, link::Pair pair, Time at)
{
    if (!link())
        return std::nullopt;
    if (battle()) // Combos earn items here, so the player's own reading of the clock is not
                  // trusted.
        return fight(seat, link::Pair{pair.move, at}, at);
    const auto effects = std::get<LinkMatch>(m_game).apply(seat, pair, at);
    return effects ? std::optional(positionChanged(*effects, at)) : std::nullopt;
}

std::optional<Effects> Match::fight(Seat seat, const BattleAction &action, Time at)
{
    if (!battle() || isOverdue(seat, at))
        return std::nullopt;
    const auto effects = std::get<BattleMatch>(m_game).apply(seat, action, at);
    return effects ? std::optional(positionChanged(*effects, at)) : std::nullopt;
}

std::optional<Effects> Match::propose(Seat seat, Proposal proposal, Time at)
{
    // Two offers of a draw are an agreement. Two take-backs name different moves.
    if (m_proposal && m_proposal->proposal == proposal && proposal != Proposal::TakeBack)
        return answer(seat, true, at);
    if (!mayPropose(seat, proposal))
        return std::nullopt;
    m_proposal = {seat, proposal};
    m_proposalSince = m_actionCount + 1;
    return Effects{{seat, Effect::Kind::Proposed}};
}

std::optional<Effects> Match::answer(Seat seat, bool isYes, Time at)
{
    if (!m_proposal || m_proposal->by == seat)
        return std::nullopt;
    const OpenProposal open = *std::exchange(m_proposal, {});
    if (!isYes) {
        m_declined = open;
        return Effects();
    }
    if (open.proposal == Proposal::Draw)
        return play(gomoku::AgreeDraw{}, at);
    std::get<GomokuMatch>(m_game).takeBack(open.by, at);
    return positionChanged({}, at);
}

std::optional<Effects> Match::giveUp(Seat seat, Time at)
{
    if (isOver())
        return std::nullopt;
    if (battle())
        return fight(seat, Retire{}, at);
    return gomoku() ? play(gomoku::Resign{seat}, at)
                    : positionChanged(std::get<LinkMatch>(m_game).resign(seat, at), at);
}

std::optional<Effects> Match::timeUp(Seat seat, Time at)
{
    if (!isOverdue(seat, at))
        return std::nullopt;
    if (battle()) {
        const Effects effects = std::get<BattleMatch>(m_game).advance(at);
        for (const Effect &effect : effects) {
            if (effect.is(BattleNews::Kind::Hit))
                m_hitSince[indexOf(effect.seat)] = m_actionCount + 1;
        }
        return positionChanged(effects, at);
    }
    return gomoku() ? play(gomoku::LoseOnTime{seat}, at)
                    : positionChanged(std::get<LinkMatch>(m_game).timeUp(at), at);
}

Effects Match::positionChanged(Effects effects, Time at)
{
    m_changedAt = at;
    m_proposal.reset(); // A move declines or withdraws the open proposal.
    m_positionSince = m_actionCount + 1;
    return effects;
}

} // namespace lian

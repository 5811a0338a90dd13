#include "net/Table.h"

#include "core/Names.h"
#include "core/Overloaded.h"

using namespace std::chrono;

namespace lian::net {
namespace {

using Game = std::variant<GomokuTable, LinkTable>;

std::optional<Verdict> verdictOf(const GomokuTable &table)
{
    const auto &outcome = table.state().outcome();
    if (!outcome)
        return std::nullopt;
    return Verdict{outcome->winner ? std::optional(table.sideOf(*outcome->winner)) : std::nullopt};
}

} // namespace

Table::Table(const Round &round)
    : m_round(round)
    , m_game(round.terms.contest == Contest::Gomoku ? Game(GomokuTable(round))
                                                    : Game(LinkTable(round)))
{
}

milliseconds Table::clockAt(milliseconds now) const
{
    return m_verdict ? m_endedAt : std::max(now, m_lastEventAt);
}

bool Table::isClockRunningFor(Side side) const
{
    return !m_verdict && (gomoku() ? gomoku()->sideToAct() == side : link()->mayPlay(side));
}

std::optional<Side> Table::overdue(milliseconds now) const
{
    for (const Side side : allValues<Side>()) {
        const auto left = gomoku() ? gomoku()->timeLeft(side, now) : link()->timeLeft(now);
        if (isClockRunningFor(side) && left == 0ms)
            return side;
    }
    return std::nullopt;
}

bool Table::apply(const Event &event)
{
    if (event.at < m_lastEventAt || m_eventCount == maxEvents || m_isRematchAgreed)
        return false;
    const std::optional<OpenProposal> declined = std::exchange(m_declined, {});
    const bool isAccepted =
        std::visit(Overloaded{
                       [&](LinkPair pair) { return linkPair(event, pair); },
                       [&](Propose deed) { return propose(event, deed.proposal); },
                       [&](Answer deed) { return answer(event, deed.isYes); },
                       [&](GiveUp) { return giveUp(event); },
                       [&](TimeUp) { return timeUp(event); },
                       [&](auto move) {
                           return gomoku() && gomoku()->sideToAct() == event.by && act(event, move);
                       },
                   },
                   event.deed);
    if (!isAccepted) {
        m_declined = declined;
        return false;
    }
    ++m_eventCount;
    m_lastEventAt = event.at;
    return true;
}

bool Table::mayPropose(Side side, Proposal proposal) const
{
    if (m_proposal || (m_eventCount >= proposalsUntil && !m_verdict))
        return false;
    switch (proposal) {
    case Proposal::TakeBack:
        return !m_verdict && gomoku() && gomoku()->canTakeBack(side);
    case Proposal::Draw:
        return !m_verdict && gomoku();
    case Proposal::Rematch:
        break;
    }
    return m_verdict.has_value();
}

bool Table::isOvertaken(const Deed &deed, int seen) const
{
    return std::visit(
        Overloaded{
            [&](LinkPair) { return link() && !link()->isRace() && seen < m_positionSince; },
            [&](Answer) { return seen < m_proposalSince; },
            [](Propose) { return false; },
            [](GiveUp) { return false; },
            [&](auto) { return seen < m_positionSince; },
        },
        deed);
}

bool Table::act(const Event &event, const gomoku::Action &action)
{
    auto &table = std::get<GomokuTable>(m_game);
    if (!table.apply(action, event.at))
        return false;
    onPositionChanged(verdictOf(table), event.at);
    return true;
}

bool Table::linkPair(const Event &event, LinkPair pair)
{
    if (m_verdict || !link() || !std::get<LinkTable>(m_game).link(event.by, pair, event.at))
        return false;
    onPositionChanged(link()->verdict(), event.at);
    return true;
}

bool Table::propose(const Event &event, Proposal proposal)
{
    // When both want a draw or a rematch, they have agreed. Two take-backs are not the same wish.
    if (m_proposal && m_proposal->proposal == proposal && proposal != Proposal::TakeBack)
        return answer(event, true);
    if (!mayPropose(event.by, proposal))
        return false;
    m_proposal = {event.by, proposal};
    m_proposalSince = m_eventCount + 1;
    return true;
}

bool Table::answer(const Event &event, bool isYes)
{
    if (!m_proposal || m_proposal->by == event.by)
        return false;
    const OpenProposal open = *std::exchange(m_proposal, {});
    if (!isYes) {
        m_declined = open;
    } else if (open.proposal == Proposal::TakeBack) {
        std::get<GomokuTable>(m_game).takeBack(open.by, event.at);
        onPositionChanged({}, event.at);
    } else if (open.proposal == Proposal::Draw) {
        act(event, gomoku::AgreeDraw{});
        m_verdict->cause = Verdict::Cause::Agreement;
    } else {
        m_isRematchAgreed = true;
    }
    return true;
}

bool Table::giveUp(const Event &event)
{
    if (m_verdict)
        return false;
    if (gomoku())
        act(event, gomoku::Resign{gomoku()->seatOf(event.by)});
    onPositionChanged(Verdict{opposite(event.by), Verdict::Cause::Resignation}, event.at);
    return true;
}

bool Table::timeUp(const Event &event)
{
    if (overdue(event.at) != event.by)
        return false;
    if (gomoku()) {
        act(event, gomoku::LoseOnTime{gomoku()->seatOf(event.by)});
        m_verdict->cause = Verdict::Cause::Time;
    } else {
        std::get<LinkTable>(m_game).timeUp(event.at);
        onPositionChanged(link()->verdict(), event.at);
    }
    return true;
}

void Table::onPositionChanged(std::optional<Verdict> verdict, milliseconds at)
{
    m_verdict = verdict;
    m_endedAt = at;
    m_proposal.reset(); // Playing on is an answer too.
    m_positionSince = m_eventCount + 1;
}

} // namespace lian::net

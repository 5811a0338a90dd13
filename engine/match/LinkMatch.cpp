#include "match/LinkMatch.h"

#include "core/Overloaded.h"
#include "link/Scoring.h"

#include <limits>
#include <utility>

using namespace lian::link;

namespace lian {
namespace {

/// The state after the action, and its effect.
using Change = std::pair<GameState, decltype(Effect::what)>;

Result<Change, Refusal> changeBy(const Action &action, const GameState &state)
{
    const auto removing = [](Result<Transition, Refusal> next) -> Result<Change, Refusal> {
        if (!next)
            return next.error();
        return Change{std::move(next->state), std::move(next->removal)};
    };
    const auto spending = [](Result<GameState, Refusal> next,
                             Effect::Kind kind) -> Result<Change, Refusal> {
        if (!next)
            return next.error();
        return Change{*std::move(next), kind};
    };
    return std::visit(
        Overloaded{
            [&](Pair pair) { return removing(state.afterPair(pair.move, pair.playTime.count())); },
            [&](const Bomb &bomb) { return removing(state.afterBomb(bomb)); },
            [&](Hint) { return spending(state.afterHint(), Effect::Kind::Hinted); },
            [&](const Shuffle &shuffle) {
                return spending(state.afterShuffle(shuffle.result), Effect::Kind::Shuffled);
            },
        },
        action);
}

} // namespace

LinkMatch::LinkMatch(const GameState &deal, LinkTerms terms, Time timeGained)
    : m_terms(terms)
    , m_boards(terms.takesTurns ? 1 : terms.seats, deal)
    , m_standings(terms.seats)
    , m_timeGained(timeGained)
{
    if (deal.isWon())
        finish(Seat::First, {}, {});
}

bool LinkMatch::mayPlay(Seat seat) const
{
    return !m_outcome && !m_standings[indexOf(seat)].hasResigned
           && (!m_terms.takesTurns || seat == m_turn);
}

int LinkMatch::score(Seat seat) const
{
    return m_terms.takesTurns ? m_standings[indexOf(seat)].turnPoints : state(seat).score();
}

int LinkMatch::timeBonus() const
{
    return isSolo() && state().isWon() ? link::timeBonus(timeLeft({}).value_or(Time()).count()) : 0;
}

std::optional<LinkMatch::Time> LinkMatch::timeLeft(Time now) const
{
    if (m_terms.takesTurns ? !m_terms.timesTurns : m_terms.timeLimit == Time())
        return std::nullopt;
    const Time deadline =
        m_terms.takesTurns ? m_turnStart + turnTime : m_terms.timeLimit + m_timeGained;
    return std::max(deadline - playTime(now), Time());
}

Result<Effects, Refusal> LinkMatch::apply(Seat seat, const Action &action, Time at)
{
    if (!mayPlay(seat))
        return Refusal::OutOfTurn;
    GameState &board = m_boards[boardOf(seat)];
    auto change = changeBy(action, board);
    if (!change)
        return change.error();

    GameState before = std::exchange(board, std::move(change->first));
    if (m_boards.size() == 1) {
        m_past.push_back(
            {std::move(before), m_standings, m_turn, !std::holds_alternative<Hint>(action)});
    }
    if (isSolo())
        m_timeGained = std::max(m_timeGained, Time(board.timeGainedMs()));
    if (auto *removal = std::get_if<Removal>(&change->second); removal && m_terms.takesTurns)
        scoreTurn(seat, *removal, at);

    Effects effects{{seat, std::move(change->second)}};
    if (board.isWon()) {
        effects.push_back(finish(seat, {leader()}, at));
    } else if (board.isOver()) {
        effects.push_back(finish(seat, {.ending = Ending::GoalMissed}, at));
    } else if (m_terms.endsAtDeadEnd && board.items().shuffles == 0 && board.isDeadEnd()) {
        effects.push_back(finish(seat, {.ending = Ending::DeadEnd}, at));
    } else if (isSolo()) {
        updateClock(at);
    } else if (const auto deal = board.isDeadEnd() ? board.nextShuffle() : std::nullopt) {
        if (auto shuffled = board.afterShuffle(*deal)) {
            board = *std::move(shuffled);
            effects.push_back({seat, Effect::Kind::Shuffled});
        }
    }
    return effects;
}

Effects LinkMatch::timeUp(Time at)
{
    if (!m_terms.takesTurns || ++m_missedTurns == maxMissedTurns)
        return {finish(m_turn, {isSolo() ? std::nullopt : leader(), Ending::Time}, at)};
    passTurn(at);
    return {};
}

Effects LinkMatch::resign(Seat seat, Time at)
{
    m_standings[indexOf(seat)].hasResigned = true;
    if (std::ranges::count(m_standings, false, &Standing::hasResigned) < 2)
        return {finish(seat, {leader(), Ending::Resignation}, at)};
    if (seat == m_turn)
        passTurn(at);
    return {};
}

const GameState &LinkMatch::stateAt(int step) const
{
    return step == this->step() ? state() : m_past[step].state;
}

std::optional<int> LinkMatch::stepBeforeLastMove() const
{
    for (int before = step() - 1; before >= 0; --before) {
        if (m_past[before].wasLeftByMove)
            return before;
    }
    return std::nullopt;
}

void LinkMatch::rewind(int step, Time at)
{
    m_boards.front() = std::move(m_past[step].state);
    m_standings = m_past[step].standings;
    m_turn = m_past[step].turn;
    m_turnStart = at;
    m_past.erase(m_past.begin() + step, m_past.end());
    m_outcome.reset();
    updateClock(at);
}

void LinkMatch::scoreTurn(Seat seat, Removal &removal, Time at)
{
    const std::optional<Time> left = timeLeft(at);
    removal.points = left ? pairPoints + static_cast<int>(*left / std::chrono::seconds(1))
                          : pairPoints * static_cast<int>(removal.path.size() - 1);
    removal.combo = 1;
    m_standings[indexOf(seat)].turnPoints += removal.points;
    m_missedTurns = 0;
    passTurn(at);
}

void LinkMatch::passTurn(Time at)
{
    do
        m_turn = seatAfter(m_turn);
    while (m_standings[indexOf(m_turn)].hasResigned);
    m_turnStart = at;
}

std::optional<Seat> LinkMatch::leader() const
{
    std::vector<int> merits;
    for (int index = 0; index < m_terms.seats; ++index) {
        const int merit =
            m_terms.takesTurns ? score(seatAt(index)) : -state(seatAt(index)).pairsLeft();
        merits.push_back(m_standings[index].hasResigned ? std::numeric_limits<int>::min() : merit);
    }
    const auto best = std::ranges::max_element(merits);
    if (std::ranges::count(merits, *best) > 1)
        return std::nullopt;
    return seatAt(static_cast<int>(best - merits.begin()));
}

Effect LinkMatch::finish(Seat seat, Outcome outcome, Time at)
{
    m_outcome = outcome;
    updateClock(at);
    return {seat, Effect::Kind::Ended};
}

/// At a dead end the player is reading what can be done, so the clock waits.
void LinkMatch::updateClock(Time at)
{
    m_stoppedFor += at - m_stoppedAt.value_or(at);
    m_stoppedAt = m_outcome || state().isDeadEnd() ? std::optional(at) : std::nullopt;
}

} // namespace lian

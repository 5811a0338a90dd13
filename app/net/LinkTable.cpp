#include "net/LinkTable.h"

#include "link/Scoring.h"

using namespace lian::link;
using namespace std::chrono;

namespace lian::net {
namespace {

/// A preset is a rectangle without walls, which can always be dealt, in a millisecond or two.
PerSide<LinkTable::Board> dealBoards(const Round &round)
{
    Setup setup = setupOf(round.terms.preset);
    setup.shift = round.terms.shift;
    setup.edge = round.terms.edge;
    setup.items = {.shuffles = maxItems};
    const LinkTable::Board board{*startGame(layoutOf(setup), round.seed)};
    return {board, board};
}

std::optional<Side> leader(int host, int guest)
{
    if (host == guest)
        return std::nullopt;
    return host > guest ? Side::Host : Side::Guest;
}

} // namespace

LinkTable::LinkTable(const Round &round)
    : m_boards(dealBoards(round))
    , m_turn(round.terms.contest == Contest::LinkRace ? std::nullopt : std::optional(round.first()))
    , m_deadline(isRace() ? seconds(setupOf(round.terms.preset).seconds) : turnTime)
{
}

milliseconds LinkTable::timeLeft(milliseconds now) const
{
    return std::max(m_deadline - now, 0ms);
}

bool LinkTable::link(Side side, LinkPair pair, milliseconds at)
{
    Board &board = m_boards[isRace() ? side : Side::Host];
    const auto turn = board.state.afterMatch(pair.move, pair.playTime.count());
    if (!turn || !mayPlay(side))
        return false;

    Removal removal = removalOf(board.state, *turn);
    if (!isRace()) {
        removal.points = pairPoints + static_cast<int>(timeLeft(at) / 1s);
        removal.combo = 1;
        m_missedTurns = 0;
        passTurn(at);
    }
    m_scores[side] += removal.points;
    board = {turn->state, removal};

    if (board.state.isWon()) {
        m_verdict = {isRace() ? side : leader(m_scores.host, m_scores.guest)};
    } else if (const auto deal =
                   board.state.isDeadEnd() ? board.state.nextShuffle() : std::nullopt) {
        if (const auto shuffled = board.state.afterShuffle(*deal))
            board = {*shuffled, removal, true};
    }
    return true;
}

void LinkTable::timeUp(milliseconds at)
{
    if (isRace()) {
        m_verdict = {leader(-m_boards.host.state.pairsLeft(), -m_boards.guest.state.pairsLeft()),
                     Verdict::Cause::Time};
    } else if (++m_missedTurns == maxMissedTurns) {
        m_verdict = {leader(m_scores.host, m_scores.guest), Verdict::Cause::Time};
    } else {
        passTurn(at);
    }
}

void LinkTable::passTurn(milliseconds at)
{
    m_turn = opposite(*m_turn);
    m_deadline = at + turnTime;
}

} // namespace lian::net

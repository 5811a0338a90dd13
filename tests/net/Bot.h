#pragma once

#include "core/Random.h"
#include "gomoku/Notation.h"
#include "link/Notation.h"
#include "link/Paths.h"
#include "net/room/Peer.h"

namespace lian::test {

/// A legal move for that end, if it has one to make. Stones keep to a corner, for short games.
inline std::optional<MatchAction> someMove(const net::Peer &peer, Random &random)
{
    const Match &match = peer.shownMatch();
    const Seat seat = peer.self().seat;
    if (!match.mayPlay(seat))
        return std::nullopt;
    if (const LinkMatch *game = match.link())
        return link::Pair{random.pick(linkablePairs(game->state(seat).board())), peer.clock()};
    const gomoku::GameState &state = match.gomoku()->state();
    if (state.alternativeTask().has_value() && random.chance(30))
        return gomoku::DeferChoice{};
    if (state.isChoiceDue())
        return gomoku::ChooseColour{random.chance(50) ? gomoku::Stone::Black
                                                      : gomoku::Stone::White};
    if (state.task() == gomoku::Task::Declare)
        return gomoku::Declare{1 + random.below(state.openingStep().count)};
    if (state.canPass() && random.chance(5))
        return gomoku::Pass{};
    for (int reach = 5 * 8;; ++reach) {
        const Point point{random.below(std::min(reach / 8, state.rules().size)),
                          random.below(std::min(reach / 8, state.rules().size))};
        if (!state.after(state.actionAt(point)))
            continue;
        if (state.task() == gomoku::Task::Offer)
            return gomoku::Offer{point};
        return gomoku::Place{point};
    }
}

/// Everything about that end's match on which the two must agree.
inline QString fingerprint(const net::Peer &peer, const Match &match)
{
    QString text =
        QString("round %1, %2 actions, ").arg(peer.saved().round.number).arg(match.actionCount());
    if (match.isOver())
        text += QString("winner %1, ").arg(match.winner() ? indexOf(*match.winner()) : -1);
    if (const auto &open = match.openProposal())
        text += QString("%1 proposes %2, ").arg(indexOf(open->by)).arg(int(open->proposal));
    for (const Seat seat : {Seat::First, Seat::Second}) {
        if (const LinkMatch *game = match.link()) {
            text += QString::fromStdString(formatBoard(game->state(seat).board())).simplified();
            text += QString(" scores %1, ").arg(game->score(seat));
        } else {
            const gomoku::GameState &state = match.gomoku()->state();
            const auto left = match.gomoku()->timeLeft(seat, match.clockAt({}));
            text += QString::fromStdString(gomoku::formatMoves(state.moves(), state.rules().size));
            text += QString(" with %1, ").arg(left ? left->count() : 0);
        }
    }
    return text;
}

inline QString fingerprint(const net::Peer &peer)
{
    return fingerprint(peer, *peer.match());
}

} // namespace lian::test

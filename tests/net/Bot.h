#pragma once

#include "core/Random.h"
#include "gomoku/Notation.h"
#include "link/Notation.h"
#include "link/Paths.h"
#include "net/Peer.h"

namespace lian::test {

/// A legal move for that end, if it has one to make. Stones keep to a corner, for short games.
inline std::optional<net::Deed> someMove(const net::Peer &peer, Random &random)
{
    const net::Table &table = peer.shownTable();
    if (table.verdict())
        return std::nullopt;
    if (const net::LinkTable *game = table.link()) {
        if (!game->mayPlay(peer.side()))
            return std::nullopt;
        return net::LinkPair{random.pick(linkablePairs(game->board(peer.side()).state.board())),
                             peer.clock()};
    }
    const gomoku::GameState &state = table.gomoku()->state();
    if (table.gomoku()->sideToAct() != peer.side())
        return std::nullopt;
    if (state.canDefer() && random.chance(30))
        return gomoku::DeferChoice{};
    if (state.isChoiceDue())
        return gomoku::ChooseColour{random.chance(50) ? gomoku::Stone::Black
                                                      : gomoku::Stone::White};
    if (state.canPass() && random.chance(5))
        return gomoku::Pass{};
    for (int reach = 5 * 8;; ++reach) {
        const Point point{random.below(std::min(reach / 8, state.rules().size)),
                          random.below(std::min(reach / 8, state.rules().size))};
        if (state.board().isFree(point))
            return gomoku::Place{point};
    }
}

/// Everything about a table on which the two ends must agree.
inline QString fingerprint(const net::Table &table)
{
    QString text =
        QString("round %1, %2 events, ").arg(table.round().number).arg(table.eventCount());
    if (const auto &verdict = table.verdict())
        text += QString("winner %1 by %2, ")
                    .arg(verdict->winner ? int(*verdict->winner) : -1)
                    .arg(int(verdict->cause));
    if (const auto &open = table.openProposal())
        text += QString("%1 proposes %2, ").arg(int(open->by)).arg(int(open->proposal));
    for (const net::Side side : {net::Side::Host, net::Side::Guest}) {
        if (const net::LinkTable *game = table.link()) {
            text +=
                QString::fromStdString(formatBoard(game->board(side).state.board())).simplified();
            text += QString(" scores %1, ").arg(game->score(side));
        } else {
            const gomoku::GameState &state = table.gomoku()->state();
            text += QString::fromStdString(gomoku::formatMoves(state.moves(), state.rules().size));
            text += QString(" with %1, ")
                        .arg(table.gomoku()
                                 ->timeLeft(side, table.clockAt({}))
                                 .value_or(std::chrono::milliseconds())
                                 .count());
        }
    }
    return text;
}

} // namespace lian::test

#pragma once

#include "core/Random.h"
#include "gomoku/Notation.h"
#include "link/Notation.h"
#include "link/Paths.h"
#include "net/room/Guest.h"

namespace lian::test {

/// Precondition: the player has tiles left.
inline link::Pair somePair(const net::Guest &guest, Random &random)
{
    return {random.pick(linkablePairs(guest.shownMatch().link()->state(*guest.seat()).board())),
            guest.clock()};
}

/// Whichever of their items comes to mind, if they can use it.
inline std::optional<UsePower> someItem(const net::Guest &guest, Random &random)
{
    const BattleMatch &battle = *guest.shownMatch().battle();
    const Power power = random.pick(allValues<Power>());
    if (!battle.canUse(*guest.seat(), power))
        return std::nullopt;
    return UsePower{power, random.pick(battle.seats()), somePair(guest, random).move.first};
}

/// A legal move for that end, if it has one to make. Stones keep to a corner, for short games.
inline std::optional<MatchAction> someMove(const net::Guest &guest, Random &random)
{
    const Match &match = guest.shownMatch();
    if (!guest.seat() || !match.mayPlay(*guest.seat()))
        return std::nullopt;
    if (const auto item = match.battle() ? someItem(guest, random) : std::nullopt)
        return *item;
    if (match.link())
        return somePair(guest, random);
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

/// Everything about a match on which all ends must agree.
inline QString fingerprint(const net::Round &round, const Match &match)
{
    QString text = QString("round %1, %2 actions, ").arg(round.number).arg(match.actionCount());
    if (match.isOver())
        text += QString("winner %1, ").arg(match.winner() ? indexOf(*match.winner()) : -1);
    if (const auto &open = match.openProposal())
        text += QString("%1 proposes %2, ").arg(indexOf(open->by)).arg(int(open->proposal));
    for (int index = 0; index < round.terms.seats(); ++index) {
        const Seat seat = seatAt(index);
        if (const BattleMatch *battle = match.battle())
            text += QString("%1 holds %2, ")
                        .arg(battle->mayPlay(seat))
                        .arg(battle->fighter(seat).attacks.size());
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

inline QString fingerprint(const net::Guest &guest)
{
    return fingerprint(guest.round(), *guest.match());
}

} // namespace lian::test

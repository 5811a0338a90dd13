#pragma once

#include "match/Match.h"
#include "net/protocol/Lobby.h"

namespace lian::net {

/// One game in a room.
struct Round
{
    struct Player
    {
        MemberId member = MemberId::None; ///< None for a computer.
        QString name;

        friend bool operator==(const Player &, const Player &) = default;
    };

    Terms terms;
    int number = 0;
    std::uint64_t seed = 0; ///< Of the deal, in Link.
    std::vector<Player> players; ///< By seat.

    const Player &playerIn(Seat seat) const { return players[indexOf(seat)]; }
    bool isComputer(Seat seat) const { return playerIn(seat).member == MemberId::None; }
    /// Empty for a spectator.
    std::optional<Seat> seatOf(MemberId member) const;
    /// Of a battle, as BattleMaps counts.
    int map() const;
    Match start() const;

    friend bool operator==(const Round &, const Round &) = default;
};

/// An action to which the room has given its place in the round.
struct Event
{
    Seat seat = Seat::First;
    MatchAction action;
    std::chrono::milliseconds at{}; ///< By the room's clock.

    /// As Match::apply(), but the seat may be one that the match does not have.
    [[nodiscard]] std::optional<Effects> applyTo(Match &match) const;
};

} // namespace lian::net

#pragma once

#include "net/room/RoomState.h"
#include "net/room/Ticket.h"

namespace lian::net {

/// An unfinished network game, as one player keeps it.
struct SavedRoom
{
    static constexpr int version = 2;

    /// A host listens on its address, or everywhere if that is empty.
    Ticket ticket;
    // For the start page. The game itself is the room's, which sends it on every connection.
    Contest contest = Contest::Gomoku;
    QString opponents;

    // Only for a room in this player's window.
    std::optional<RoomState> hosted;
    QByteArray identity; ///< Its certificate and key, in PEM. Version 1 has none.

    QJsonObject toJson() const;
    static std::optional<SavedRoom> fromJson(const QJsonObject &stored);
};

} // namespace lian::net

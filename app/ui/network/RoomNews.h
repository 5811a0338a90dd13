#pragma once

#include "net/client/NetworkSession.h"
#include "ui/kit/MessageCard.h"

#include <QCoreApplication>

namespace lian {

/// What a game's page says in a room, besides the game: proposals, and news of the connections.
/// The choices outlive this object, and refer only to `session` and to copies of the functions.
struct RoomNews
{
    net::NetworkSession &session;
    std::function<void()> leave;
    std::function<void()> showLobby;

    /// `game` is what the page itself would say.
    Message amend(Message game) const;

    Q_DECLARE_TR_FUNCTIONS(RoomNews)

private:
    Message interruption() const;
    Message absence(Seat absentee) const;
    Message question(Proposal proposal) const;
    Message afterTheGame(Message result) const;
    QString rematchNews() const;
    Choice choice(const QString &label, const MatchAction &action) const;
};

} // namespace lian

#pragma once

#include "net/client/NetworkSession.h"
#include "ui/kit/MessageCard.h"

#include <QCoreApplication>

namespace lian {

/// What a game's page says in a room, besides the game: proposals, and news of the connection.
/// The choices outlive this object, and refer only to `session` and to a copy of `leave`.
struct RoomNews
{
    net::NetworkSession &session;
    std::function<void()> leave;

    /// `game` is what the page itself would say.
    Message amend(Message game) const;

    Q_DECLARE_TR_FUNCTIONS(RoomNews)

private:
    Message interruption() const;
    Message question(Proposal proposal) const;
    Message afterTheGame(Message result) const;
    Choice choice(const QString &label, const MatchAction &action) const;
};

} // namespace lian

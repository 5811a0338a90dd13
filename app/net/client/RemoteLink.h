#pragma once

#include "net/client/NetworkSession.h"
#include "play/LinkController.h"

namespace lian::net {

/// The session's Link match, or an empty one while it has none.
class RemoteLink : public LinkController
{
    Q_OBJECT

public:
    explicit RemoteLink(NetworkSession &session);

    const LinkMatch &match() const override;
    Seat seat() const override { return peer() ? peer()->self().seat : Seat::First; }
    QString nameOf(Seat) const override { return peer() ? peer()->opponent().name : QString(); }
    std::optional<LinkMatch::Outcome> outcome() const override;

protected:
    std::chrono::milliseconds clock() const override
    {
        return peer() ? peer()->clock() : std::chrono::milliseconds();
    }
    bool takesClicks() const override
    {
        return peer() && peer()->isLive() && match().mayPlay(seat());
    }
    void submit(link::Pair pair) override { m_session.submit(pair); }

private:
    const Peer *peer() const;

    NetworkSession &m_session;
};

} // namespace lian::net

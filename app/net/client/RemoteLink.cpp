#include "net/client/RemoteLink.h"

namespace lian::net {

RemoteLink::RemoteLink(NetworkSession &session)
    : m_session(session)
{
    connect(&session, &NetworkSession::ticked, this, &RemoteLink::clockChanged);
    connect(&session, &NetworkSession::changed, this, [this] {
        if (!match().mayPlay(seat()))
            clearMarks();
        emit changed();
    });
    connect(&session, &NetworkSession::matchLoaded, this, [this] {
        clearMarks();
        emit jumped();
    });
    connect(&session, &NetworkSession::happened, this, [this](const Effects &effects) {
        if (!peer())
            return;
        if (!effects.empty() && match().shareBoard(effects.front().seat, seat()))
            clearMarks();
        emit happened(effects);
    });
}

const Peer *RemoteLink::peer() const
{
    const Peer *peer = m_session.peer();
    return peer && peer->match() && peer->match()->link() ? peer : nullptr;
}

const LinkMatch &RemoteLink::match() const
{
    static const LinkMatch none({{}, {}, false, Random(0)}, {.seats = 2});
    return peer() ? *peer()->shownMatch().link() : none;
}

std::optional<LinkMatch::Outcome> RemoteLink::outcome() const
{
    return (peer() ? *peer()->match()->link() : match()).outcome();
}

} // namespace lian::net

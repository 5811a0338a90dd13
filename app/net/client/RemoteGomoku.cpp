#include "net/client/RemoteGomoku.h"

namespace lian::net {

RemoteGomoku::RemoteGomoku(NetworkSession &session)
    : m_session(session)
{
    connect(&session, &NetworkSession::changed, this, &RemoteGomoku::changed);
    connect(&session, &NetworkSession::ticked, this, &RemoteGomoku::clocksChanged);
    connect(&session, &NetworkSession::happened, this, [this](const Effects &effects) {
        if (!peer())
            return;
        emit happened(effects);
        if (contains(effects, Effect::Kind::Ended))
            conclude();
    });
    // It may have ended while this end was not connected.
    connect(&session, &NetworkSession::matchLoaded, this, [this] {
        if (state().isOver())
            conclude();
    });
}

/// Once for each game, however often a reconnection brings it again.
void RemoteGomoku::conclude()
{
    if (std::exchange(m_concluded, key()) != key())
        emit ended();
}

const Peer *RemoteGomoku::peer() const
{
    const Peer *peer = m_session.peer();
    return peer && peer->match() && peer->match()->gomoku() ? peer : nullptr;
}

const GomokuMatch &RemoteGomoku::match() const
{
    static const GomokuMatch none;
    return peer() ? *peer()->match()->gomoku() : none;
}

PerSeat<PlayerSpec> RemoteGomoku::players() const
{
    PerSeat<PlayerSpec> players{{PlayerKind::Remote}, {PlayerKind::Remote}};
    if (peer()) {
        players[seat()] = {.kind = PlayerKind::Person, .name = peer()->self().name};
        players[opposite(seat())].name = peer()->opponent().name;
    }
    return players;
}

std::uint64_t RemoteGomoku::key() const
{
    // The two ends need different keys: on one computer they would share a history. The
    // token tells apart the games of a host that repeats its seed.
    const std::uint64_t seed = peer()->saved().round.seed;
    return peer()->role() == Role::Host ? seed : ~seed ^ qHash(peer()->saved().token);
}

gomoku::Record RemoteGomoku::record() const
{
    gomoku::GameTree tree;
    gomoku::NodeId node = gomoku::NodeId::Root;
    for (const GomokuMatch::Step &step : std::span(match().steps()).subspan(1))
        node = tree.follow(node, step.action);
    return recordOf(tree, node, state());
}

void RemoteGomoku::act(const gomoku::Action &action)
{
    std::visit(
        [this](auto move) {
            // The rest, such as losing on time, are not for a player to say.
            if constexpr (std::is_constructible_v<MatchAction, decltype(move)>)
                m_session.submit(move);
        },
        action);
}

} // namespace lian::net

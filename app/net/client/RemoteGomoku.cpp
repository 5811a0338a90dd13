#include "net/client/RemoteGomoku.h"

namespace lian::net {

RemoteGomoku::RemoteGomoku(NetworkSession &session)
    : m_session(session)
{
    connect(&session, &NetworkSession::changed, this, &RemoteGomoku::changed);
    connect(&session, &NetworkSession::ticked, this, &RemoteGomoku::clocksChanged);
    connect(&session, &NetworkSession::happened, this, [this](const Effects &effects) {
        if (!guest())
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

/// Once for each game of this player's own, however often a reconnection brings it again.
void RemoteGomoku::conclude()
{
    if (guest()->seat() && std::exchange(m_concluded, key()) != key())
        emit ended();
}

const Guest *RemoteGomoku::guest() const
{
    const Guest *guest = m_session.guest();
    return guest && guest->match() && guest->match()->gomoku() ? guest : nullptr;
}

const GomokuMatch &RemoteGomoku::match() const
{
    static const GomokuMatch none;
    return guest() ? *guest()->match()->gomoku() : none;
}

PerSeat<PlayerSpec> RemoteGomoku::players() const
{
    PerSeat<PlayerSpec> players{{PlayerKind::Remote}, {PlayerKind::Remote}};
    if (!guest())
        return players;
    for (const Seat each : allValues<Seat>()) {
        players[each] = {.kind = each == guest()->seat() ? PlayerKind::Person : PlayerKind::Remote,
                         .name = guest()->round().playerIn(each).name};
    }
    return players;
}

std::uint64_t RemoteGomoku::key() const
{
    // The two players need different keys: on one computer they would share a history.
    return guest()->round().seed ^ qHash(guest()->ticket().token);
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

#include "net/NetworkGomoku.h"

#include "net/NetworkPlayer.h"

namespace lian::net {

NetworkGomoku::NetworkGomoku(NetworkSession &session)
    : m_session(session)
    , m_controller([this](const PlayerSpec &, const GomokuOptions &) { return makePlayer(); },
                   makePlayer())
{
    connect(&session, &NetworkSession::tableLoaded, this, &NetworkGomoku::load);
    connect(&session, &NetworkSession::happened, this, &NetworkGomoku::follow);
}

std::unique_ptr<Player> NetworkGomoku::makePlayer()
{
    return std::make_unique<NetworkPlayer>([this](const Deed &deed) {
        if (Peer *peer = m_session.peer())
            peer->submit(deed);
    });
}

const GomokuTable *NetworkGomoku::table() const
{
    const Peer *peer = m_session.peer();
    return peer && peer->table() ? peer->table()->gomoku() : nullptr;
}

void NetworkGomoku::load()
{
    if (!table())
        return;
    const Peer &peer = *m_session.peer();
    SavedGomoku saved;
    GomokuOptions &options = saved.game.options;
    options.rules = table()->state().rules();
    options.players[table()->seatOf(peer.side())] = {.kind = PlayerKind::Person,
                                                     .name = peer.match().name};
    options.players[table()->seatOf(opposite(peer.side()))] = {.kind = PlayerKind::Remote,
                                                               .name = peer.match().opponent};

    gomoku::NodeId node = gomoku::NodeId::Root;
    for (const auto &[state, action] : table()->steps()) {
        if (!saved.steps.empty())
            node = saved.game.tree.follow(node, action);
        saved.steps.push_back({node, state});
    }
    saved.current = static_cast<int>(saved.steps.size()) - 1;
    m_controller.restore(std::move(saved));
    m_controller.setPaused(false);
    checkConclusion();
}

void NetworkGomoku::follow(const Event &event)
{
    if (!table())
        return;
    Player &player = m_controller.player(table()->seatOf(event.by));
    const auto last = static_cast<int>(table()->steps().size()) - 1;
    if (last > m_controller.stepNumber())
        emit player.acted(m_controller.revision(), table()->steps().back().action);
    else if (last < m_controller.stepNumber())
        emit player.takeBackApproved(m_controller.revision());
    checkConclusion();
}

void NetworkGomoku::checkConclusion()
{
    const Round &round = m_session.peer()->table()->round();
    if (m_controller.state().isOver() && std::exchange(m_concludedRound, round) != round)
        emit concluded();
}

} // namespace lian::net

#include "net/NetworkPlayer.h"

namespace lian::net {

NetworkPlayer::NetworkPlayer(std::function<void(const Deed &)> submit)
    : m_submit(std::move(submit))
{
}

void NetworkPlayer::takeInput(const gomoku::Action &action)
{
    std::visit(
        [this](auto move) {
            // The rest, such as losing on time, are not for a player to say.
            if constexpr (std::is_constructible_v<Deed, decltype(move)>)
                m_submit(move);
        },
        action);
}

} // namespace lian::net

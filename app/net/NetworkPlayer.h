#pragma once

#include "net/Event.h"
#include "play/Player.h"

#include <functional>

namespace lian::net {

/// A person in a game over the network, at either end of it. The host puts all deeds in order,
/// so even what is done at this screen is acted only once it has come back as an event.
class NetworkPlayer : public Player
{
    Q_OBJECT

public:
    /// `submit` takes this end's deeds to the host.
    explicit NetworkPlayer(std::function<void(const Deed &)> submit);

    // The other end follows the same events, so it knows whose turn it is without being told.
    void ask(const Turn &) override {}
    void cancel() override {}
    void takeInput(const gomoku::Action &action) override;
    void proposeTakeBack(Revision) override { m_submit(Propose{Proposal::TakeBack}); }

private:
    std::function<void(const Deed &)> m_submit;
};

} // namespace lian::net

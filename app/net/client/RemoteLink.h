#pragma once

#include "net/client/NetworkSession.h"
#include "play/BattleController.h"

namespace lian::net {

/// The session's Link match, or an empty one while it has none. A spectator looks over one
/// seat's shoulder.
class RemoteLink : public BattleController
{
    Q_OBJECT

public:
    explicit RemoteLink(NetworkSession &session);

    const LinkMatch &match() const override;
    const BattleMatch *battle() const override
    {
        return guest() ? guest()->shownMatch().battle() : nullptr;
    }
    Seat seat() const override
    {
        return guest() ? guest()->seat().value_or(m_watched) : Seat::First;
    }
    bool isWatching() const override { return guest() && !guest()->seat(); }
    QString nameOf(Seat seat) const override;
    std::optional<int> portraitOf(Seat seat) const override;
    std::optional<LinkMatch::Outcome> outcome() const override;
    int secondsToGo() const override { return guest() ? guest()->secondsToGo() : 0; }
    void watch(Seat seat) override;

protected:
    std::chrono::milliseconds clock() const override
    {
        return guest() ? guest()->clock() : std::chrono::milliseconds();
    }
    bool takesClicks() const override
    {
        return guest() && guest()->isLive() && guest()->shownMatch().mayPlay(seat());
    }
    void submit(link::Pair pair) override { m_session.submit(pair); }
    void act(UsePower use) override { m_session.submit(use); }

private:
    const Guest *guest() const;
    void onTick();

    NetworkSession &m_session;
    Seat m_watched = Seat::First;
    // As the page was last told.
    int m_secondsToGo = 0;
    bool m_couldAttack = false;
};

} // namespace lian::net

#pragma once

#include "net/Connection.h"
#include "net/Peer.h"

#include <deque>

namespace lian::net {

/// The end that dials, asks the host for each deed, and checks every event that comes back.
class Guest : public Peer
{
    Q_OBJECT

public:
    using Dial = std::function<std::unique_ptr<Wire>()>;

    /// With `hasAccepted` the match is one that was under way, and it dials until it gets through.
    Guest(SavedMatch match, bool hasAccepted, Dial dial, TimeSource now);

    /// Takes the terms that were offered, which are in match().
    void accept();

    const Table &shownTable() const override { return m_ahead ? *m_ahead : *m_table; }
    void submit(const Deed &deed) override;
    void leave() override;
    void claimWin() override;
    void tick() override;

private:
    struct UnconfirmedPair
    {
        LinkPair pair;
        int pairsBefore = 0;
    };

    void dial();
    void onMessage(const Message &message);
    bool onOffer(const Offer &offer);
    bool onBegin(const Begin &begin);
    bool onEvent(const Event &event);
    void finishLoading();
    void onEnded(Bye bye);
    void request(const Deed &deed);
    void runAhead();

    Dial m_dial;
    std::unique_ptr<Connection> m_connection;
    bool m_hasAccepted;
    std::optional<Table> m_loading; ///< The host's table, until all its events have come.
    int m_eventsToLoad = 0;
    std::deque<UnconfirmedPair> m_unconfirmed;
    std::optional<Table> m_ahead;
};

} // namespace lian::net

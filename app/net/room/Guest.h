#pragma once

#include "net/protocol/Connection.h"
#include "net/room/Peer.h"

#include <deque>

namespace lian::net {

/// The end that dials, asks the host for each action, and checks every event that comes back.
class Guest : public Peer
{
    Q_OBJECT

public:
    using Dial = std::function<std::unique_ptr<Wire>()>;

    /// With `hasAccepted` it resumes a game that was under way, and dials until it gets through.
    Guest(SavedRoom saved, bool hasAccepted, Dial dial, TimeSource now);

    /// Takes the terms that were offered, which are in saved().
    void accept();

    const Match &shownMatch() const override { return m_ahead ? *m_ahead : *m_match; }
    void submit(const MatchAction &action) override;
    void leave() override;
    void claimWin() override;
    void tick() override;

private:
    struct UnconfirmedPair
    {
        link::Pair pair;
        int pairsBefore = 0;
    };

    /// The host's match, until all its events have come.
    struct Loading
    {
        Begin begin;
        Match match;
    };

    int ownPairsLeft(const Match &match) const;
    void dial();
    void onMessage(const Message &message);
    bool onOffer(const Offer &offer);
    bool onBegin(const Begin &begin);
    bool onEvent(const Event &event);
    void finishLoading();
    void onEnded(Bye bye);
    void request(const MatchAction &action);
    void runAhead();

    Dial m_dial;
    std::unique_ptr<Connection> m_connection;
    bool m_hasAccepted;
    std::optional<Loading> m_loading;
    std::deque<UnconfirmedPair> m_unconfirmed;
    std::optional<Match> m_ahead;
};

} // namespace lian::net

#pragma once

#include "net/protocol/Connection.h"
#include "net/room/Peer.h"

#include <list>

namespace lian::net {

/// The end that admits the guest, puts the events in order and owns the clock.
class Host : public Peer
{
    Q_OBJECT

public:
    /// How many callers may be connected at once, besides the guest.
    static constexpr int maxStrangers = 8;
    static constexpr int guessBurst = 5;
    static constexpr std::chrono::seconds guessInterval{10};

    /// The clock runs only this far past the guest's last message. Beyond that the guest, the
    /// network or this program has stalled, and the guest could not have moved.
    static constexpr std::chrono::milliseconds clockLead =
        Connection::pingInterval + 3 * tickInterval;

    /// A room that has a token is taken up where it was. Precondition: its events are legal.
    Host(SavedRoom saved, TimeSource now);

    void admit(std::unique_ptr<Wire> wire);

    void submit(const MatchAction &action) override;
    void leave() override;
    void claimWin() override;
    void tick() override;

private:
    struct Caller
    {
        Connection connection;
        std::optional<Hello> hello; ///< Once it has given the right code.

        Caller(std::unique_ptr<Wire> wire, TimeSource now);
    };

    void onMessage(Caller &caller, const Message &message);
    void onHello(Caller &caller, const Hello &hello);
    void onRequest(const Request &request);
    void onEnded(const Caller &caller, Bye bye);
    void seat(Caller &caller);
    void sendRound();
    void holdClock();
    void checkClock();
    bool commit(Role by, const MatchAction &action);
    void closeAll(Reason reason, const Caller *spared = nullptr);

    std::list<Caller> m_callers;
    Caller *m_guest = nullptr;
    std::chrono::milliseconds m_heardAt{}; ///< From the guest, by the game's clock.
    RateLimiter m_guesses{guessBurst, guessInterval};
};

} // namespace lian::net

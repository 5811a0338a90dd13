#pragma once

#include "base/AwakeTime.h"
#include "net/protocol/RateLimiter.h"
#include "net/protocol/Wire.h"

#include <deque>
#include <memory>

namespace lian::net {

/// Messages over a Wire. It ends, with a reason, when the other end sends anything malformed, too
/// much or nothing. Do not destroy it from one of its signals.
class Connection : public QObject
{
    Q_OBJECT

public:
    static constexpr std::chrono::seconds pingInterval{1};
    static constexpr std::chrono::seconds patience{4};

    /// What the other end may send.
    struct Quota
    {
        int messageBytes = 0;
        int burst = 0;
        std::chrono::milliseconds interval{}; ///< For each message after the burst.
    };

    /// After a reconnection a racer may have a whole board of pairs to send.
    static constexpr Quota fromMember{2048, 300, std::chrono::milliseconds(20)};
    /// A room sends a whole round at once, and passes on what all its members send.
    static constexpr Quota fromRoom{16 << 10, 2 * Match::maxActions, std::chrono::milliseconds(2)};

    Connection(std::unique_ptr<Wire> wire, TimeSource now, Quota quota);

    bool isOpen() const { return m_isOpen; }
    std::chrono::milliseconds age() const { return m_now() - m_openedAt; }

    void send(const Message &message) { sendEncoded(encode(message)); }
    void sendEncoded(const QByteArray &lines);
    /// What is sent from now on waits, until this hold and every earlier one are released.
    void hold() { m_held.emplace_back(); }
    /// Ends the earliest hold. Precondition: there is one.
    void release();
    /// Tells the other end why, and emits ended(). What is held is never sent.
    void close(Reason reason);
    /// Call a few times a second. It sends `ping` if nothing else has been sent for a while.
    void tick(Ping ping);

signals:
    void received(const lian::net::Message &message);
    /// Emitted whichever end closed it. `bye.version` is that end's.
    void ended(lian::net::Bye bye);

private:
    void read(const QByteArray &bytes);
    void readLine(const QByteArray &line);
    void end(Bye bye);

    std::unique_ptr<Wire> m_wire;
    TimeSource m_now;
    int m_maxMessageBytes;
    RateLimiter m_rateLimiter;
    QByteArray m_unread;
    std::deque<QByteArray> m_held; ///< What waits for each hold.
    std::chrono::milliseconds m_openedAt;
    std::chrono::milliseconds m_heardAt;
    std::chrono::milliseconds m_sentAt;
    bool m_isOpen = true;
};

} // namespace lian::net

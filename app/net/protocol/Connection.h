#pragma once

#include "base/Stopwatch.h"
#include "net/protocol/Message.h"
#include "net/protocol/RateLimiter.h"
#include "net/protocol/Wire.h"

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

    /// `burst` is how many messages may come at once.
    Connection(std::unique_ptr<Wire> wire, TimeSource now, int burst);

    bool isOpen() const { return m_isOpen; }
    std::chrono::milliseconds age() const { return m_now() - m_openedAt; }

    void send(const Message &message);
    /// Tells the other end why, and emits ended().
    void close(Reason reason);
    /// Call a few times a second. It sends `ping` if one is due.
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
    RateLimiter m_rateLimiter;
    QByteArray m_unread;
    std::chrono::milliseconds m_openedAt;
    std::chrono::milliseconds m_heardAt;
    std::chrono::milliseconds m_pingedAt;
    bool m_isOpen = true;
};

} // namespace lian::net

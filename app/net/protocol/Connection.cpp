#include "net/protocol/Connection.h"

using namespace std::chrono_literals;

namespace lian::net {

Connection::Connection(std::unique_ptr<Wire> wire, TimeSource now, int burst)
    : m_wire(std::move(wire))
    , m_now(std::move(now))
    , m_rateLimiter(burst, 20ms)
    , m_openedAt(m_now())
    , m_heardAt(m_openedAt)
    , m_pingedAt(m_openedAt)
{
    connect(m_wire.get(), &Wire::received, this, &Connection::read);
    connect(m_wire.get(), &Wire::broken, this, [this] { end({Reason::Dropped}); });
}

void Connection::send(const Message &message)
{
    if (m_isOpen)
        m_wire->write(encode(message));
}

void Connection::close(Reason reason)
{
    send(Bye{reason});
    end({reason});
}

void Connection::tick(Ping ping)
{
    if (m_now() - m_heardAt >= patience) {
        close(Reason::Silent);
    } else if (m_now() - m_pingedAt >= pingInterval) {
        m_pingedAt = m_now();
        send(ping);
    }
}

void Connection::read(const QByteArray &bytes)
{
    if (!m_isOpen)
        return;
    m_unread += bytes;
    for (qsizetype end = 0; m_isOpen && (end = m_unread.indexOf('\n')) >= 0;) {
        const QByteArray line = m_unread.first(end);
        m_unread.remove(0, end + 1);
        readLine(line);
    }
    if (m_unread.size() > maxMessageBytes)
        close(Reason::Oversized);
}

void Connection::readLine(const QByteArray &line)
{
    m_heardAt = m_now();
    if (line.size() > maxMessageBytes) {
        close(Reason::Oversized);
        return;
    }
    if (m_rateLimiter.isSpent(m_heardAt)) {
        close(Reason::Flooding);
        return;
    }
    m_rateLimiter.spend(m_heardAt);

    const std::optional<Message> message = decode(line);
    if (!message)
        close(Reason::Malformed);
    else if (const auto *bye = std::get_if<Bye>(&*message))
        end({bye->reason, bye->version, true});
    else
        emit received(*message);
}

void Connection::end(Bye bye)
{
    if (std::exchange(m_isOpen, false))
        emit ended(bye);
}

} // namespace lian::net

#include "net/protocol/Connection.h"

namespace lian::net {

Connection::Connection(std::unique_ptr<Wire> wire, TimeSource now, Quota quota)
    : m_wire(std::move(wire))
    , m_now(std::move(now))
    , m_maxMessageBytes(quota.messageBytes)
    , m_rateLimiter(quota.burst, quota.interval)
    , m_openedAt(m_now())
    , m_heardAt(m_openedAt)
    , m_sentAt(m_openedAt)
{
    connect(m_wire.get(), &Wire::received, this, &Connection::read);
    connect(m_wire.get(), &Wire::broken, this, [this](Reason reason) { end({reason}); });
}

void Connection::sendEncoded(const QByteArray &lines)
{
    m_sentAt = m_now();
    if (!m_held.empty())
        m_held.back() += lines;
    else if (m_isOpen)
        m_wire->write(lines);
}

void Connection::release()
{
    if (m_isOpen)
        m_wire->write(m_held.front());
    m_held.pop_front();
}

void Connection::close(Reason reason)
{
    m_held.clear();
    send(Bye{reason});
    end({reason});
}

void Connection::tick(Ping ping)
{
    if (m_now() - m_heardAt >= patience)
        close(Reason::Silent);
    else if (m_now() - m_sentAt >= pingInterval)
        send(ping);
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
    if (m_unread.size() > m_maxMessageBytes)
        close(Reason::Oversized);
}

void Connection::readLine(const QByteArray &line)
{
    m_heardAt = m_now();
    if (line.size() > m_maxMessageBytes) {
        close(Reason::Oversized);
        return;
    }
    if (!m_rateLimiter.take(m_heardAt)) {
        close(Reason::Flooding);
        return;
    }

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

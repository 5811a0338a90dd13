#pragma once

#include "net/protocol/Wire.h"

#include <QPointer>

#include <memory>

namespace lian::net {

/// Joins a host to the room in their own window, through the event loop and no socket.
class LocalWire : public Wire
{
public:
    static std::pair<std::unique_ptr<Wire>, std::unique_ptr<Wire>> makePair()
    {
        auto one = std::make_unique<LocalWire>();
        auto other = std::make_unique<LocalWire>();
        one->m_other = other.get();
        other->m_other = one.get();
        return {std::move(one), std::move(other)};
    }

    void write(const QByteArray &bytes) override
    {
        if (LocalWire *other = m_other)
            QMetaObject::invokeMethod(
                other, [other, bytes] { emit other->received(bytes); }, Qt::QueuedConnection);
    }

private:
    QPointer<LocalWire> m_other;
};

} // namespace lian::net

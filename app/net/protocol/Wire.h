#pragma once

#include "net/protocol/Message.h"

#include <QObject>

namespace lian::net {

/// A stream of bytes to the other end: a socket, or a test's imitation of a bad one. Destroying
/// it closes it, after what has been written has had a moment to leave.
class Wire : public QObject
{
    Q_OBJECT

public:
    /// Emits nothing from within the call.
    virtual void write(const QByteArray &bytes) = 0;

signals:
    /// The other end has proved that it holds the key of that certificate.
    void identified(const QByteArray &fingerprint);
    void received(const QByteArray &bytes);
    void broken(lian::net::Reason reason);
};

} // namespace lian::net

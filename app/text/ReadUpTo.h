#pragma once

#include <QIODevice>

namespace lian {

/// To the end of the device, but at most `limit` bytes. One read() of a pipe gives only what has
/// arrived so far.
inline QByteArray readUpTo(QIODevice &device, qint64 limit)
{
    constexpr qint64 chunkSize = 1 << 20;
    QByteArray bytes;
    while (bytes.size() < limit) {
        const QByteArray chunk = device.read(std::min(chunkSize, limit - bytes.size()));
        if (chunk.isEmpty())
            break;
        bytes += chunk;
    }
    return bytes;
}

} // namespace lian

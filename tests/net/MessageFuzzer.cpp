#include "net/MemoryLink.h"

#include <QCoreApplication>

// A libFuzzer target. The input is what the other end sends, to a host and to a guest, both before
// and during a game of each kind. Whatever decodes must also survive being encoded again.

using namespace lian;
using namespace lian::net;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size)
{
    static int argc = 0;
    static const QCoreApplication application(argc, nullptr);
    if (size == 0)
        return 0;
    const QByteArray bytes(reinterpret_cast<const char *>(data + 1),
                           static_cast<qsizetype>(size - 1));

    for (const QByteArray &line : bytes.split('\n')) {
        const std::optional<Message> message = decode(line);
        if (message && encode(decode(encode(*message)).value()) != encode(*message))
            qFatal("A message did not read back the same");
    }

    const Terms terms{static_cast<Contest>(data[0] % 3),
                      Role::Guest,
                      {gomoku::Rule::Renju, 9, gomoku::Opening::Swap2}};
    test::MemoryRoom room({terms});
    if (data[0] / 3 % 2 == 0)
        room.begin();
    else
        room.guest = room.newGuest("123456", "token");
    room.pipes.back()->bytesFor[data[0] / 6 % 2 == 0 ? Role::Host : Role::Guest] = bytes;
    room.wait(std::chrono::seconds(1));
    return 0;
}

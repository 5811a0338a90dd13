#include "net/MemoryLink.h"

#include <QCoreApplication>

// A libFuzzer target. The input is what the other end sends: to a room from its owner, a player, a
// spectator or a stranger, or from the room to one of them, before or during a game of each kind.
// Whatever decodes must survive being encoded again, and the room must survive being saved.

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

    const int choice = data[0];
    test::MemoryRoom room({static_cast<Contest>(choice % 4),
                           Role::Guest,
                           {gomoku::Rule::Renju, 9, gomoku::Opening::Swap2}});
    room.enter("Bo");
    if (choice / 4 % 2 == 0) {
        room.begin({});
        room.wait(Referee::countIn);
    }
    room.enter("Cy");
    const std::unique_ptr<Wire> stranger = room.dial("stranger");
    const auto pipe = *std::next(room.pipes.begin(), choice / 8 % 4);
    pipe->bytesFor[choice / 32 % 2 == 0 ? test::Side::Room : test::Side::Member] += bytes;
    room.wait(std::chrono::seconds(1));
    if (const Room *left = room.hub->room({}); left && !RoomState::fromJson(left->state().toJson()))
        qFatal("A room could not be read back");
    return 0;
}

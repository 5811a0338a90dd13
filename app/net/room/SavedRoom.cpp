#include "net/room/SavedRoom.h"

#include "net/protocol/GameJson.h"

namespace lian::net {

QJsonObject SavedRoom::toJson() const
{
    QJsonArray eventList;
    for (const Event &event : events)
        eventList.append(eventJson(event));
    return {
        {"side", nameString(role)},
        {"name", name},
        {"address", address},
        {"port", port},
        {"code", code},
        {"token", token},
        {"opponent", opponent},
        {"round", roundJson(round)},
        {"events", eventList},
        {"clockMs", lian::toJson(clock)},
    };
}

std::optional<SavedRoom> SavedRoom::fromJson(const QJsonObject &json)
{
    JsonReader read;
    SavedRoom saved{read.named<Role>(json["side"]),
                    cleanName(read.string(json["name"])),
                    read.string(json["address"]),
                    static_cast<quint16>(read.integer(json["port"], 1, 65535)),
                    read.string(json["code"]),
                    read.string(json["token"]),
                    cleanName(read.string(json["opponent"])),
                    readRound(read, json["round"])};
    saved.clock = read.time(json["clockMs"]);
    Match match = saved.round.start();
    for (const QJsonValue event : read.array(json["events"])) {
        saved.events.push_back(readEvent(read, event));
        if (!read.require(saved.events.back().applyTo(match, saved.round).has_value()))
            break;
    }
    return read.result(std::move(saved));
}

} // namespace lian::net

#include "net/SavedMatch.h"

#include "net/GameJson.h"
#include "net/Table.h"

namespace lian::net {

QJsonObject SavedMatch::toJson() const
{
    QJsonArray eventList;
    for (const Event &event : events)
        eventList.append(eventJson(event));
    return {
        {"side", nameString(side)},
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

std::optional<SavedMatch> SavedMatch::fromJson(const QJsonObject &json)
{
    JsonReader read;
    SavedMatch saved{read.named<Side>(json["side"]),
                     cleanName(read.string(json["name"])),
                     read.string(json["address"]),
                     static_cast<quint16>(read.integer(json["port"], 1, 65535)),
                     read.string(json["code"]),
                     read.string(json["token"]),
                     cleanName(read.string(json["opponent"])),
                     readRound(read, json["round"])};
    saved.clock = read.time(json["clockMs"]);
    Table table(saved.round);
    for (const QJsonValue event : read.array(json["events"])) {
        saved.events.push_back(readEvent(read, event));
        if (!read.require(table.apply(saved.events.back())))
            break;
    }
    return read.result(std::move(saved));
}

} // namespace lian::net

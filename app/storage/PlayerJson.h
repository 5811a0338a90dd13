#pragma once

#include "storage/GomokuOptions.h"
#include "storage/Json.h"

namespace lian {

inline QJsonObject playerJson(const PlayerSpec &player)
{
    return {
        {"kind", nameString(player.kind)}, {"level", player.level}, {"program", player.program}};
}

inline PlayerSpec readPlayer(JsonReader &read, const QJsonValue &json)
{
    return {read.named<PlayerKind>(json["kind"]),
            read.integer(json["level"], PlayerSpec::minLevel, PlayerSpec::maxLevel),
            read.string(json["program"])};
}

} // namespace lian

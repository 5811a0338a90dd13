#pragma once

#include "base/Json.h"
#include "link/Dealer.h"

// What the saves of Link's games have in common.

namespace lian::linkjson {

QJsonArray moveJson(link::Move move);
link::Move readMove(JsonReader &read, const QJsonValue &json);
/// From two numbers of an array.
Point readPoint(JsonReader &read, const QJsonValue &json, int offset = 0);

QJsonObject dealJson(const link::Deal &deal);
/// Its solution must clear it.
link::Deal readDeal(JsonReader &read, const QJsonValue &json);

} // namespace lian::linkjson

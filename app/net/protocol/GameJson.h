#pragma once

#include "base/Json.h"
#include "net/protocol/Event.h"

// The parts that messages, announcements and the saved game have in common.

namespace lian::net {

QJsonObject termsJson(const Terms &terms);
Terms readTerms(JsonReader &read, const QJsonValue &json);

QJsonObject roundJson(const Round &round);
Round readRound(JsonReader &read, const QJsonValue &json);

QJsonObject actionJson(const MatchAction &action);
MatchAction readAction(JsonReader &read, const QJsonValue &json);

QJsonObject eventJson(const Event &event);
Event readEvent(JsonReader &read, const QJsonValue &json);

} // namespace lian::net

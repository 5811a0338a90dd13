#pragma once

#include "base/Json.h"
#include "net/protocol/Round.h"

// The parts that messages and saved rooms have in common.

namespace lian::net {

QString readSecret(JsonReader &read, const QJsonValue &json);
Seat readSeat(JsonReader &read, const QJsonValue &json);

QJsonValue placeJson(std::optional<int> place);
std::optional<int> readPlace(JsonReader &read, const QJsonValue &json);

QJsonValue memberJson(MemberId member);
MemberId readMember(JsonReader &read, const QJsonValue &json);

QJsonObject termsJson(const Terms &terms);
Terms readTerms(JsonReader &read, const QJsonValue &json);

QJsonObject lobbyJson(const Lobby &lobby);
Lobby readLobby(JsonReader &read, const QJsonValue &json);

QJsonObject roundJson(const Round &round);
Round readRound(JsonReader &read, const QJsonValue &json);

QJsonObject actionJson(const MatchAction &action);
MatchAction readAction(JsonReader &read, const QJsonValue &json);

QJsonObject eventJson(const Event &event);
Event readEvent(JsonReader &read, const QJsonValue &json);

} // namespace lian::net

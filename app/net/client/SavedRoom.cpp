#include "net/client/SavedRoom.h"

#include "net/protocol/GameJson.h"
#include "storage/Migrations.h"

namespace lian::net {

QJsonObject SavedRoom::toJson() const
{
    return {
        {"name", ticket.name},
        {"address", ticket.address},
        {"port", ticket.port},
        {"room", ticket.room},
        {"code", ticket.code},
        {"token", ticket.token},
        {"fingerprint", QString::fromLatin1(ticket.fingerprint.toHex())},
        {"contest", nameString(contest)},
        {"opponents", opponents},
        {"hosted", hosted ? QJsonValue(hosted->toJson()) : QJsonValue()},
        {"identity", QString::fromLatin1(identity)},
    };
}

std::optional<SavedRoom> SavedRoom::fromJson(const QJsonObject &stored)
{
    const QJsonObject json = migrations::savedRoom(stored, randomHex(secretBytes));
    JsonReader read;
    const QString fingerprint = read.string(json["fingerprint"]);
    SavedRoom saved{.ticket = {cleanName(read.string(json["name"])), read.string(json["address"]),
                               static_cast<quint16>(read.integer(json["port"], 1, 65535)),
                               readSecret(read, json["room"]), readSecret(read, json["code"]),
                               readSecret(read, json["token"]), readFingerprint(fingerprint)},
                    .contest = read.named<Contest>(json["contest"]),
                    .opponents = cleanText(read.string(json["opponents"]), maxRemarkLength),
                    .identity = read.string(json["identity"]).toLatin1()};
    read.require(saved.ticket.fingerprint.isEmpty() == fingerprint.isEmpty());
    if (!json["hosted"].isNull()) {
        saved.hosted = RoomState::fromJson(json["hosted"].toObject());
        read.require(saved.hosted && saved.hosted->holderOf(saved.ticket.token) != MemberId::None);
    }
    return read.result(std::move(saved));
}

} // namespace lian::net

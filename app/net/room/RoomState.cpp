#include "net/room/RoomState.h"

#include "net/protocol/GameJson.h"

namespace lian::net {

RoomState RoomState::found(const Terms &terms, const QString &code, const QString &name,
                           const QString &token)
{
    RoomState state{{terms, code}};
    Member &owner = state.add(name, token);
    owner.place = 0;
    owner.isReady = !terms.isBattle(); // A battle would begin at once, against computers.
    state.lobby.owner = owner.id;
    return state;
}

Member &RoomState::add(const QString &name, const QString &token)
{
    const MemberId id{++membersEver};
    tokens[id] = token;
    return lobby.members.emplace_back(Member{id, name});
}

Member &RoomState::member(MemberId id)
{
    return *std::ranges::find(lobby.members, id, &Member::id);
}

MemberId RoomState::holderOf(const QString &token) const
{
    for (const auto &[id, own] : tokens) {
        if (isSameSecret(own, token))
            return id;
    }
    return MemberId::None;
}

QJsonObject RoomState::headJson() const
{
    QJsonArray tokenList;
    for (const Member &each : lobby.members)
        tokenList.append(tokens.at(each.id));
    return {
        {"lobby", lobbyJson(lobby)},
        {"tokens", tokenList},
        {"membersEver", membersEver},
        {"roundsEver", roundsEver},
        {"round", round ? QJsonValue(roundJson(*round)) : QJsonValue()},
        {"clockMs", lian::toJson(clock)},
        {"scored", isScored},
    };
}

QJsonObject RoomState::toJson() const
{
    QJsonArray eventList;
    for (const Event &event : events)
        eventList.append(eventJson(event));
    QJsonObject json = headJson();
    json["events"] = eventList;
    return json;
}

std::optional<RoomState> RoomState::fromJson(const QJsonObject &json)
{
    constexpr int most = 1'000'000'000;
    JsonReader read;
    RoomState state{.lobby = readLobby(read, json["lobby"]),
                    .membersEver = read.integer(json["membersEver"], 0, most),
                    .roundsEver = read.integer(json["roundsEver"], 0, most),
                    .clock = read.time(json["clockMs"]),
                    .isScored = read.boolean(json["scored"])};
    for (int index = 0; const Member &each : state.lobby.members) {
        state.tokens[each.id] = readSecret(read, json["tokens"][index++]);
        read.require(each.id <= MemberId(state.membersEver));
    }
    if (json["round"].isNull())
        return read.result(std::move(state));

    state.round = readRound(read, json["round"]);
    if (!read.ok())
        return std::nullopt;
    Match match = state.round->start();
    for (const QJsonValue value : read.array(json["events"])) {
        const Event &event = state.events.emplace_back(readEvent(read, value));
        if (!read.ok() || !event.applyTo(match))
            return std::nullopt;
        state.clock = std::max(state.clock, event.at);
    }
    return read.result(std::move(state));
}

} // namespace lian::net

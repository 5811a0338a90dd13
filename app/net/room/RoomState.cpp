#include "net/room/RoomState.h"

#include "net/protocol/GameJson.h"
#include "net/protocol/PlainText.h"

namespace lian::net {

RoomState RoomState::found(const Terms &terms, const QString &code, const QString &name,
                           const QString &token)
{
    RoomState state{{terms, code}};
    state.add(name, token).place = 0;
    state.setTerms(terms);
    return state;
}

Member &RoomState::add(const QString &name, const QString &token)
{
    const MemberId id{++membersEver};
    tokens[id] = token;
    if (lobby.members.empty())
        lobby.owner = id;
    QString unique = name;
    for (int number = 2; std::ranges::count(lobby.members, unique, &Member::name) > 0; ++number)
        unique = name.left(maxNameLength - 3) + u' ' + QString::number(number);
    return lobby.members.emplace_back(Member{id, cleanName(unique)});
}

void RoomState::remove(MemberId id)
{
    std::erase_if(lobby.members, [id](const Member &each) { return each.id == id; });
    tokens.erase(id);
    if (id == lobby.owner)
        lobby.owner = lobby.members.empty() ? MemberId::None : lobby.members.front().id;
}

bool RoomState::sit(Member &sitter, std::optional<int> place) const
{
    if (place == sitter.place || (place && (*place >= lobby.terms.seats() || lobby.at(*place))))
        return false;
    sitter.place = place;
    sitter.isReady = false;
    return true;
}

void RoomState::setTerms(const Terms &terms)
{
    lobby.terms = terms;
    if (!terms.isBattle()) { // Members accept the terms as they were sent, which is without these.
        lobby.terms.battle = Terms().battle;
        lobby.terms.rivals = Terms().rivals;
        lobby.terms.map = Terms().map;
    }
    for (Member &each : lobby.members) {
        if (each.place >= terms.seats())
            each.place = lobby.freePlace();
        // A battle would otherwise begin at once, against computers.
        each.isReady = each.id == lobby.owner && each.place && !terms.isBattle();
    }
}

void RoomState::beginRound(std::uint64_t seed)
{
    Terms &terms = lobby.terms;
    round = {terms, roundsEver++, seed, std::vector<Round::Player>(terms.seats())};
    for (Member &each : lobby.members) {
        each.isReady = false;
        if (each.place)
            round->players[indexOf(terms.seatOf(*each.place))] = {each.id, each.name};
    }
    terms.first = terms.first == Role::Host ? Role::Guest : Role::Host;
    events.clear();
    clock = {};
    isScored = false;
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

#include "net/protocol/GameJson.h"

#include "core/Overloaded.h"
#include "net/protocol/PlainText.h"
#include "text/BattleMaps.h"

using namespace lian::gomoku;
using namespace std::chrono;

namespace lian::net {
namespace {

QJsonArray pointJson(Point point)
{
    return {point.x, point.y};
}

Point readPoint(JsonReader &read, const QJsonValue &json)
{
    return {read.integer(json[0], 0, link::maxSide), read.integer(json[1], 0, link::maxSide)};
}

} // namespace

QString readSecret(JsonReader &read, const QJsonValue &json)
{
    QString secret = read.string(json);
    read.require(secret.size() <= maxSecretLength);
    return secret;
}

Seat readSeat(JsonReader &read, const QJsonValue &json)
{
    return seatAt(read.integer(json, 0, LinkTerms::maxSeats - 1));
}

QJsonValue placeJson(std::optional<int> place)
{
    return place ? QJsonValue(*place) : QJsonValue();
}

std::optional<int> readPlace(JsonReader &read, const QJsonValue &json)
{
    return json.isNull() ? std::nullopt : std::optional(indexOf(readSeat(read, json)));
}

QJsonValue memberJson(MemberId member)
{
    return static_cast<int>(member);
}

MemberId readMember(JsonReader &read, const QJsonValue &json)
{
    return MemberId{read.integer(json)};
}

QJsonObject termsJson(const Terms &terms)
{
    QJsonObject json{
        {"contest", nameString(terms.contest)},
        {"first", nameString(terms.first)},
        {"rule", nameString(terms.rules.rule)},
        {"size", terms.rules.size},
        {"opening", nameString(terms.rules.opening)},
        {"clockMinutes", static_cast<int>(terms.clock.count())},
        {"incrementSeconds", static_cast<int>(terms.increment.count())},
        {"takeBacks", nameString(terms.takeBacks)},
        {"preset", nameString(terms.preset)},
        {"shift", nameString(terms.shift)},
        {"edge", nameString(terms.edge)},
    };
    if (terms.isBattle()) {
        json["battle"] = QJsonObject{
            {"seats", terms.battle.seats},
            {"teams", terms.battle.hasTeams},
            {"items", terms.battle.hasItems},
            {"attacks", terms.battle.hasAttacks},
            {"timeBars", terms.battle.hasTimeBars},
            {"rivals", nameString(terms.rivals)},
            {"map", terms.map},
        };
    }
    return json;
}

Terms readTerms(JsonReader &read, const QJsonValue &json)
{
    Terms terms{
        read.named<Contest>(json["contest"]),
        read.named<Role>(json["first"]),
        {read.named<Rule>(json["rule"]), read.integer(json["size"], Board::minSize, Board::maxSize),
         read.named<Opening>(json["opening"])},
        minutes(read.integer(json["clockMinutes"], 0, GomokuTerms::maxClock.count())),
        seconds(read.integer(json["incrementSeconds"], 0, GomokuTerms::maxIncrement.count())),
        read.named<TakeBackLimit>(json["takeBacks"]),
        read.named<link::Preset>(json["preset"]),
        read.named<link::Shift>(json["shift"]),
        read.named<link::Edge>(json["edge"]),
    };
    read.require(terms.rules.isPlayable());
    if (terms.isBattle()) {
        const QJsonValue battle = json["battle"];
        terms.battle = {read.integer(battle["seats"], 2, LinkTerms::maxSeats),
                        read.boolean(battle["teams"]), read.boolean(battle["items"]),
                        read.boolean(battle["attacks"]), read.boolean(battle["timeBars"])};
        terms.rivals = read.named<RivalStrength>(battle["rivals"]);
        terms.map = read.integer(battle["map"], 0, BattleMaps::count);
    }
    return terms;
}

QJsonObject lobbyJson(const Lobby &lobby)
{
    QJsonArray members;
    for (const Member &member : lobby.members) {
        members.append(QJsonObject{
            {"id", memberJson(member.id)},
            {"name", member.name},
            {"place", placeJson(member.place)},
            {"ready", member.isReady},
            {"attendance", nameString(member.attendance)},
            {"wins", member.wins},
        });
    }
    return {{"terms", termsJson(lobby.terms)},
            {"code", lobby.code},
            {"owner", memberJson(lobby.owner)},
            {"members", members}};
}

Lobby readLobby(JsonReader &read, const QJsonValue &json)
{
    Lobby lobby{readTerms(read, json["terms"]), readSecret(read, json["code"]),
                readMember(read, json["owner"])};
    for (const QJsonValue entry : read.array(json["members"])) {
        const Member member{readMember(read, entry["id"]),
                            cleanName(read.string(entry["name"])),
                            readPlace(read, entry["place"]),
                            read.boolean(entry["ready"]),
                            read.named<Attendance>(entry["attendance"]),
                            read.integer(entry["wins"], 0, 1'000'000'000)};
        if (!read.require(member.id != MemberId::None && !lobby.find(member.id)
                          && member.place < lobby.terms.seats()
                          && !(member.place && lobby.at(*member.place))
                          && std::ssize(lobby.members) < Lobby::maxMembers))
            break;
        lobby.members.push_back(member);
    }
    read.require(lobby.members.empty() || lobby.find(lobby.owner));
    return lobby;
}

QJsonObject roundJson(const Round &round)
{
    QJsonArray players;
    for (const auto &[member, name] : round.players)
        players.append(QJsonObject{{"member", memberJson(member)}, {"name", name}});
    return {{"terms", termsJson(round.terms)},
            {"number", round.number},
            {"seed", seedToJson(round.seed)},
            {"players", players}};
}

Round readRound(JsonReader &read, const QJsonValue &json)
{
    Round round{readTerms(read, json["terms"]), read.integer(json["number"]),
                read.seed(json["seed"])};
    for (int seat = 0; seat < round.terms.seats(); ++seat) {
        const QJsonValue player = json["players"][seat];
        const MemberId member = readMember(read, player["member"]);
        read.require(!round.seatOf(member) && (member != MemberId::None || round.terms.isBattle()));
        round.players.push_back({member, cleanName(read.string(player["name"]))});
    }
    return round;
}

QJsonObject actionJson(const MatchAction &action)
{
    using Json = QJsonObject;
    return std::visit(
        Overloaded{
            [](Place d) { return Json{{"do", "place"}, {"point", pointJson(d.point)}}; },
            [](Pass) { return Json{{"do", "pass"}}; },
            [](ChooseColour d) { return Json{{"do", "choose"}, {"colour", nameString(d.colour)}}; },
            [](DeferChoice) { return Json{{"do", "defer"}}; },
            [](Declare d) { return Json{{"do", "declare"}, {"count", d.count}}; },
            [](Offer d) { return Json{{"do", "offer"}, {"point", pointJson(d.point)}}; },
            [](link::Pair d) {
                return Json{{"do", "link"},
                            {"from", pointJson(d.move.first)},
                            {"to", pointJson(d.move.second)},
                            {"playTimeMs", toJson(d.playTime)}};
            },
            [](UsePower d) {
                return Json{{"do", "use"},
                            {"item", nameString(d.power)},
                            {"target", indexOf(d.target)},
                            {"point", pointJson(d.cell)}};
            },
            [](Propose d) { return Json{{"do", "propose"}, {"what", nameString(d.proposal)}}; },
            [](Answer d) { return Json{{"do", "answer"}, {"yes", d.isYes}}; },
            [](GiveUp) { return Json{{"do", "resign"}}; },
            [](TimeUp) { return Json{{"do", "time-up"}}; },
        },
        action);
}

MatchAction readAction(JsonReader &read, const QJsonValue &json)
{
    const QString verb = json["do"].toString();
    if (verb == "place")
        return Place{readPoint(read, json["point"])};
    if (verb == "pass")
        return Pass{};
    if (verb == "choose")
        return ChooseColour{read.named<Stone>(json["colour"])};
    if (verb == "defer")
        return DeferChoice{};
    if (verb == "declare")
        return Declare{read.integer(json["count"])};
    if (verb == "offer")
        return Offer{readPoint(read, json["point"])};
    if (verb == "link")
        return link::Pair{{readPoint(read, json["from"]), readPoint(read, json["to"])},
                          read.time(json["playTimeMs"])};
    if (verb == "use")
        return UsePower{read.named<Power>(json["item"]), readSeat(read, json["target"]),
                        readPoint(read, json["point"])};
    if (verb == "propose")
        return Propose{read.named<Proposal>(json["what"])};
    if (verb == "answer")
        return Answer{read.boolean(json["yes"])};
    if (verb == "resign")
        return GiveUp{};
    read.require(verb == "time-up");
    return TimeUp{};
}

QJsonObject eventJson(const Event &event)
{
    return {{"seat", indexOf(event.seat)},
            {"deed", actionJson(event.action)},
            {"atMs", toJson(event.at)}};
}

Event readEvent(JsonReader &read, const QJsonValue &json)
{
    return {readSeat(read, json["seat"]), readAction(read, json["deed"]), read.time(json["atMs"])};
}

} // namespace lian::net

#include "net/protocol/Message.h"

#include "core/Overloaded.h"
#include "net/protocol/GameJson.h"

#include <QJsonDocument>

namespace lian::net {
namespace {

/// In the order of the variant.
constexpr std::array typeNames{"hello", "sit",   "ready", "terms", "remove", "request", "welcome",
                               "round", "event", "lobby", "say",   "ping",   "bye"};
static_assert(typeNames.size() == std::variant_size_v<Message>);

QJsonObject helloJson(const Hello &hello)
{
    QJsonObject json{{"version", hello.version},
                     {"room", hello.room},
                     {"code", hello.code},
                     {"token", hello.token},
                     {"name", hello.name}};
    if (hello.founding)
        json["terms"] = termsJson(*hello.founding);
    return json;
}

QJsonObject remarkJson(const Remark &remark)
{
    if (const auto *phrase = std::get_if<Phrase>(&remark.words))
        return {{"name", remark.name}, {"phrase", nameString(*phrase)}};
    return {{"name", remark.name}, {"text", std::get<QString>(remark.words)}};
}

QJsonObject fieldsOf(const Message &message)
{
    using Json = QJsonObject;
    return std::visit(
        Overloaded{
            [](const Hello &m) { return helloJson(m); },
            [](Sit m) { return Json{{"place", placeJson(m.place)}}; },
            [](const Ready &m) {
                return Json{{"ready", m.isReady}, {"terms", termsJson(m.terms)}};
            },
            [](const SetTerms &m) { return Json{{"terms", termsJson(m.terms)}}; },
            [](const Remove &m) {
                return Json{{"member", memberJson(m.member)}, {"code", m.code}};
            },
            [](const Request &m) {
                return Json{{"round", m.round},
                            {"seen", m.seen},
                            {"seat", indexOf(m.seat)},
                            {"deed", actionJson(m.action)}};
            },
            [](Welcome m) { return Json{{"you", memberJson(m.you)}}; },
            [](const Round &m) { return roundJson(m); },
            [](const Event &m) { return eventJson(m); },
            [](const LobbyNews &m) {
                return Json{{"lobby", lobbyJson(m.lobby)}, {"hasRound", m.hasRound}};
            },
            [](const Remark &m) { return remarkJson(m); },
            [](Ping m) { return Json{{"atMs", toJson(m.at)}}; },
            [](Bye m) { return Json{{"reason", nameString(m.reason)}, {"version", m.version}}; },
        },
        message);
}

Hello readHello(JsonReader &read, const QJsonValue &json)
{
    Hello hello{read.integer(json["version"], 1)};
    if (hello.version != protocolVersion)
        return hello;
    hello.room = readSecret(read, json["room"]);
    hello.code = readSecret(read, json["code"]);
    hello.token = readSecret(read, json["token"]);
    hello.name = cleanName(read.string(json["name"]));
    if (!json["terms"].isUndefined())
        hello.founding = readTerms(read, json["terms"]);
    read.require(!hello.token.isEmpty());
    return hello;
}

Remark readRemark(JsonReader &read, const QJsonValue &json)
{
    const QString name = cleanName(json["name"].toString());
    if (json["text"].isUndefined())
        return {read.named<Phrase>(json["phrase"]), name};
    return {cleanText(read.string(json["text"]), maxRemarkLength), name};
}

Message readMessage(JsonReader &read, const QJsonValue &json)
{
    const QString type = json["type"].toString();
    if (type == "request")
        return Request{read.integer(json["round"]), read.integer(json["seen"]),
                       readSeat(read, json["seat"]), readAction(read, json["deed"])};
    if (type == "event")
        return readEvent(read, json);
    if (type == "ping")
        return Ping{json["atMs"].toDouble() < 0
                        ? std::chrono::milliseconds(read.integer(json["atMs"], -60'000))
                        : read.time(json["atMs"])};
    if (type == "hello")
        return readHello(read, json);
    if (type == "sit")
        return Sit{readPlace(read, json["place"])};
    if (type == "ready")
        return Ready{read.boolean(json["ready"]), readTerms(read, json["terms"])};
    if (type == "terms")
        return SetTerms{readTerms(read, json["terms"])};
    if (type == "remove")
        return Remove{readMember(read, json["member"]), readSecret(read, json["code"])};
    if (type == "welcome")
        return Welcome{readMember(read, json["you"])};
    if (type == "round")
        return readRound(read, json);
    if (type == "lobby")
        return LobbyNews{readLobby(read, json["lobby"]), read.boolean(json["hasRound"])};
    if (type == "say")
        return readRemark(read, json);
    read.require(type == "bye");
    return Bye{read.named<Reason>(json["reason"]), read.integer(json["version"], 1)};
}

} // namespace

QByteArray encode(const Message &message)
{
    QJsonObject json = fieldsOf(message);
    json["type"] = typeNames[message.index()];
    return QJsonDocument(json).toJson(QJsonDocument::Compact) + '\n';
}

std::optional<Message> decode(const QByteArray &line)
{
    JsonReader read;
    Message message = readMessage(read, QJsonDocument::fromJson(line).object());
    return read.result(std::move(message));
}

} // namespace lian::net

#include "net/protocol/Message.h"

#include "base/Typed.h"
#include "core/Overloaded.h"
#include "net/protocol/GameJson.h"

#include <QJsonDocument>

namespace lian::net {
namespace {

/// In the order of the variant.
constexpr std::array typeNames{"hello",   "offer", "accept", "begin",
                               "request", "event", "ping",   "bye"};
static_assert(typeNames.size() == std::variant_size_v<Message>);

QJsonObject fieldsOf(const Message &message)
{
    using Json = QJsonObject;
    return std::visit(
        Overloaded{
            [](const Hello &m) {
                return Json{
                    {"version", m.version}, {"code", m.code}, {"token", m.token}, {"name", m.name}};
            },
            [](const Offer &m) { return Json{{"name", m.name}, {"terms", termsJson(m.terms)}}; },
            [](Accept) { return Json(); },
            [](const Begin &m) {
                return Json{
                    {"name", m.name}, {"round", roundJson(m.round)}, {"events", m.eventCount}};
            },
            [](const Request &m) {
                return Json{{"round", m.round}, {"seen", m.seen}, {"deed", actionJson(m.action)}};
            },
            [](const Event &m) { return eventJson(m); },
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
    hello.code = read.string(json["code"]);
    hello.token = read.string(json["token"]);
    hello.name = cleanName(read.string(json["name"]));
    read.require(!hello.token.isEmpty() && hello.token.size() <= maxSecretLength
                 && hello.code.size() <= maxSecretLength);
    return hello;
}

Message readMessage(JsonReader &read, const QJsonValue &json)
{
    const QString type = json["type"].toString();
    if (type == "hello")
        return readHello(read, json);
    if (type == "offer")
        return Offer{cleanName(read.string(json["name"])), readTerms(read, json["terms"])};
    if (type == "accept")
        return Accept{};
    if (type == "begin") {
        return Begin{cleanName(read.string(json["name"])), readRound(read, json["round"]),
                     read.integer(json["events"], 0, Match::maxActions)};
    }
    if (type == "request")
        return Request{read.integer(json["round"]), read.integer(json["seen"]),
                       readAction(read, json["deed"])};
    if (type == "event")
        return readEvent(read, json);
    if (type == "ping")
        return Ping{read.time(json["atMs"])};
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

QString plainCode(const QString &code)
{
    return asTyped(code).simplified().remove(u' ').left(maxSecretLength);
}

QString cleanName(const QString &name)
{
    QList<uint> characters = name.simplified().toUcs4();
    // Format characters go too: they can reverse the text that follows a name.
    characters.removeIf([](uint character) { return !QChar::isPrint(character); });
    const std::u32string kept(characters.begin(),
                              characters.begin()
                                  + std::min<qsizetype>(characters.size(), maxNameLength));
    return QString::fromStdU32String(kept).simplified();
}

} // namespace lian::net

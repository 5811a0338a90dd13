#include "net/protocol/GameJson.h"

#include "core/Overloaded.h"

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

QJsonObject termsJson(const Terms &terms)
{
    return {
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
}

Terms readTerms(JsonReader &read, const QJsonValue &json)
{
    const Terms terms{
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
    return terms;
}

QJsonObject roundJson(const Round &round)
{
    return {{"terms", termsJson(round.terms)},
            {"number", round.number},
            {"seed", seedToJson(round.seed)}};
}

Round readRound(JsonReader &read, const QJsonValue &json)
{
    return {readTerms(read, json["terms"]), read.integer(json["number"], 0, 1'000'000),
            read.seed(json["seed"])};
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
    return {{"by", nameString(event.by)},
            {"deed", actionJson(event.action)},
            {"atMs", toJson(event.at)}};
}

Event readEvent(JsonReader &read, const QJsonValue &json)
{
    return {read.named<Role>(json["by"]), readAction(read, json["deed"]), read.time(json["atMs"])};
}

} // namespace lian::net

#include "storage/SavedBattle.h"

#include "storage/LinkJson.h"
#include "text/BattleMaps.h"

using namespace lian::linkjson;

namespace lian {
namespace {

QJsonObject deedJson(const SeatAction &deed)
{
    QJsonObject json{{"seat", indexOf(deed.seat)}, {"atMs", toJson(deed.at)}};
    if (const auto *pair = std::get_if<link::Pair>(&deed.action)) {
        json["match"] = moveJson(pair->move);
    } else if (const auto *use = std::get_if<UsePower>(&deed.action)) {
        json["use"] = nameString(use->power);
        json["target"] = indexOf(use->target);
        json["cell"] = QJsonArray{use->cell.x, use->cell.y};
    } else {
        json[std::holds_alternative<Truce>(deed.action) ? "truce" : "retire"] = true;
    }
    return json;
}

SeatAction readDeed(JsonReader &read, const QJsonObject &json, int seats)
{
    const auto seat = [&](const char *key) {
        return seatAt(read.integer(json[key], 0, seats - 1));
    };
    SeatAction deed{seat("seat"), Retire{}, read.time(json["atMs"])};
    if (json.contains("match"))
        deed.action = link::Pair{readMove(read, json["match"]), deed.at};
    else if (json.contains("use"))
        deed.action =
            UsePower{read.named<Power>(json["use"]), seat("target"), readPoint(read, json["cell"])};
    else if (json.contains("truce"))
        deed.action = Truce{};
    else
        read.require(json.contains("retire"));
    return deed;
}

} // namespace

bool SavedBattle::holdsWork() const
{
    return std::ranges::count(actions, Seat::First, &SeatAction::seat) > 0;
}

std::optional<BattleMatch> SavedBattle::replay() const
{
    BattleMatch match(deal, terms, seed);
    for (const SeatAction &deed : actions) {
        match.advance(deed.at);
        if (!match.apply(deed.seat, deed.action, deed.at))
            return std::nullopt;
    }
    match.advance(time);
    return match;
}

QJsonObject SavedBattle::toJson() const
{
    QJsonArray deeds;
    for (const SeatAction &deed : actions)
        deeds.append(deedJson(deed));
    return {
        {"seats", terms.seats},
        {"teams", terms.hasTeams},
        {"items", terms.hasItems},
        {"attacks", terms.hasAttacks},
        {"timeBars", terms.hasTimeBars},
        {"strength", nameString(strength)},
        {"map", map},
        {"seed", seedToJson(seed)},
        {"deal", dealJson(deal)},
        {"actions", deeds},
        {"timeMs", lian::toJson(time)},
    };
}

std::optional<SavedBattle> SavedBattle::fromJson(const QJsonObject &json)
{
    JsonReader read;
    SavedBattle saved{{read.integer(json["seats"], 2, LinkTerms::maxSeats),
                       read.boolean(json["teams"]), read.boolean(json["items"]),
                       read.boolean(json["attacks"]), read.boolean(json["timeBars"])},
                      read.named<RivalStrength>(json["strength"]),
                      read.integer(json["map"], 0, BattleMaps::count - 1),
                      read.seed(json["seed"]),
                      readDeal(read, json["deal"])};
    for (const QJsonValue deed : read.array(json["actions"]))
        saved.actions.push_back(readDeed(read, read.object(deed), saved.terms.seats));
    saved.time = read.time(json["timeMs"]);
    const link::LinkBoard &board = saved.deal.board;
    read.require(read.ok() && board.shift() == link::Shift::None
                 && std::ranges::none_of(board.cells().cells(), &link::Cell::isSpecial)
                 && saved.replay());
    return read.result(std::move(saved));
}

} // namespace lian

#include "storage/SavedLink.h"

#include "base/Json.h"
#include "core/Overloaded.h"
#include "link/Notation.h"
#include "storage/LinkJson.h"
#include "storage/Migrations.h"
#include "text/Journey.h"

using namespace lian::link;
using namespace lian::linkjson;

namespace lian {
namespace {

QJsonObject actionJson(const Action &action)
{
    return std::visit(
        Overloaded{
            [](Hint) { return QJsonObject{{"hint", true}}; },
            [](Pair a) {
                return QJsonObject{{"match", moveJson(a.move)}, {"atMs", toJson(a.playTime)}};
            },
            [](const Bomb &a) {
                QJsonArray victims;
                for (const Point victim : a.victims)
                    victims.append(QJsonArray{victim.x, victim.y});
                return QJsonObject{{"bomb", victims}};
            },
            [](const Shuffle &a) { return QJsonObject{{"shuffle", dealJson(a.result)}}; },
        },
        action);
}

Action readAction(JsonReader &read, const QJsonObject &json)
{
    if (json.contains("match"))
        return Pair{readMove(read, json["match"]), read.time(json["atMs"])};
    if (json.contains("bomb")) {
        Bomb bomb{readPoint(read, json["bomb"][0])};
        for (const QJsonValue victim : read.array(json["bomb"]))
            bomb.victims.push_back(readPoint(read, victim));
        return bomb;
    }
    if (json.contains("shuffle"))
        return Shuffle{readDeal(read, json["shuffle"])};
    read.require(json.contains("hint"));
    return Hint{};
}

QJsonObject runJson(const Marathon &run)
{
    return {{"difficulty", nameString(run.difficulty)},
            {"cleared", run.cleared},
            {"score", run.score},
            {"timeMs", toJson(run.time)},
            {"lives", run.lives},
            {"hints", run.hints},
            {"assisted", run.isAssisted}};
}

Marathon readRun(JsonReader &read, const QJsonValue &json)
{
    constexpr int mostBoards = 100'000;
    return {read.named<Preset>(json["difficulty"]),
            read.integer(json["cleared"], 0, mostBoards),
            read.integer(json["score"], 0, 10'000 * mostBoards),
            read.time(json["timeMs"]),
            read.integer(json["lives"], 0, maxItems),
            read.integer(json["hints"], 0, maxItems),
            read.boolean(json["assisted"])};
}

LinkRecipe readRecipe(JsonReader &read, const QJsonObject &json)
{
    const auto layout = parseLayout(read.string(json["layout"]).toStdString());
    LinkRecipe recipe{read.named<LinkMode>(json["mode"]),
                      read.require(bool(layout)) ? *layout : Layout(),
                      read.seed(json["seed"]),
                      read.string(json["code"]),
                      read.integer(json["level"], 0, Journey::levelCount()),
                      QDate::fromString(read.string(json["date"]), Qt::ISODate),
                      read.boolean(json["gentle"])};
    if (recipe.mode == LinkMode::Marathon)
        recipe.run = readRun(read, json["run"]);
    read.require(recipe.mode != LinkMode::Journey || recipe.level > 0);
    read.require(recipe.mode != LinkMode::Daily || recipe.date.isValid());
    return recipe;
}

} // namespace

LinkMatch SavedLink::start() const
{
    const Layout &layout = game.recipe.layout;
    if (game.recipe.mode == LinkMode::Turns) {
        return LinkMatch({game.deal, {.shuffles = maxItems}, false, game.random},
                         {.seats = 2, .takesTurns = true, .timesTurns = false});
    }
    const std::chrono::seconds limit(game.recipe.isGentle ? 0 : layout.seconds);
    const bool isRun = game.recipe.run.has_value();
    return LinkMatch(
        {game.deal,
         layout.items,
         limit.count() > 0,
         game.random,
         {.goal = layout.goal, .combosEarnItems = !isRun, .clearingWins = game.recipe.isGentle}},
        {.timeLimit = limit, .endsAtDeadEnd = isRun}, timeGained);
}

LinkMatch SavedLink::replay() const
{
    LinkMatch match = start();
    for (const Action &action : actions) {
        if (!match.apply(match.turn(), action, {}))
            break;
    }
    return match;
}

QJsonObject SavedLink::toJson() const
{
    QJsonArray actionList;
    for (const Action &action : actions)
        actionList.append(actionJson(action));
    QJsonObject json{
        {"mode", nameString(game.recipe.mode)},
        {"layout", QString::fromStdString(formatLayout(game.recipe.layout))},
        {"seed", seedToJson(game.recipe.seed)},
        {"code", game.recipe.code},
        {"level", game.recipe.level},
        {"date", game.recipe.date.toString(Qt::ISODate)},
        {"gentle", game.recipe.isGentle},
        {"deal", dealJson(game.deal)},
        {"random", seedToJson(game.random.state())},
        {"timeGainedMs", lian::toJson(timeGained)},
        {"assisted", game.isAssisted},
        {"actions", actionList},
        {"current", current},
        {"playTimeMs", lian::toJson(playTime)},
    };
    if (game.recipe.run)
        json["run"] = runJson(*game.recipe.run);
    return json;
}

std::optional<SavedLink> SavedLink::fromJson(const QJsonObject &stored)
{
    const QJsonObject json = migrations::savedLink(stored);
    JsonReader read;
    SavedLink saved{{readRecipe(read, json), readDeal(read, json["deal"]),
                     Random(read.seed(json["random"])), read.boolean(json["assisted"])}};
    for (const QJsonValue action : read.array(json["actions"]))
        saved.actions.push_back(readAction(read, read.object(action)));
    saved.current = read.integer(json["current"], 0, static_cast<int>(saved.actions.size()));
    saved.playTime = read.time(json["playTimeMs"]);
    saved.timeGained = read.time(json["timeGainedMs"]);
    read.require(read.ok() && saved.replay().step() == std::ssize(saved.actions));
    return read.result(std::move(saved));
}

} // namespace lian

#include "storage/SavedLink.h"

#include "core/Overloaded.h"
#include "link/Notation.h"
#include "storage/Json.h"
#include "text/Journey.h"

using namespace lian::link;

namespace lian {
namespace {

std::optional<GameState> stateAfter(const GameState &state, const LinkAction &action)
{
    const auto accepted = Overloaded{
        [](Result<GameState, Refusal> next) {
            return next ? std::optional(*std::move(next)) : std::nullopt;
        },
        [](Result<Turn, Refusal> turn) {
            return turn ? std::optional(std::move(turn->state)) : std::nullopt;
        },
    };
    return std::visit(
        Overloaded{
            [&](HintAction) { return accepted(state.afterHint()); },
            [&](MatchAction a) { return accepted(state.afterMatch(a.move, a.playTime.count())); },
            [&](BombAction a) { return accepted(state.afterBomb(a.target)); },
            [&](const ShuffleAction &a) { return accepted(state.afterShuffle(a.result)); },
        },
        action);
}

bool isSolved(const Deal &deal)
{
    GameState state({deal.board}, {}, false, Random(0));
    for (const Move move : deal.solution) {
        auto turn = state.afterMatch(move, 0);
        if (!turn)
            return false;
        state = std::move(turn->state);
    }
    return state.isWon();
}

QJsonArray moveJson(Move move)
{
    return {move.first.x, move.first.y, move.second.x, move.second.y};
}

Point readPoint(JsonReader &read, const QJsonValue &json, int offset = 0)
{
    return {read.integer(json[offset], 0, maxSide - 1),
            read.integer(json[offset + 1], 0, maxSide - 1)};
}

Move readMove(JsonReader &read, const QJsonValue &json)
{
    return {readPoint(read, json), readPoint(read, json, 2)};
}

QJsonObject dealJson(const Deal &deal)
{
    QJsonArray solution;
    for (const Move move : deal.solution)
        solution.append(moveJson(move));
    return {{"board", QString::fromStdString(formatBoard(deal.board))}, {"solution", solution}};
}

Deal readDeal(JsonReader &read, const QJsonValue &json)
{
    const auto board = parseBoard(read.string(json["board"]).toStdString());
    if (!read.require(bool(board)))
        return {};
    Deal deal{*board};
    for (const QJsonValue move : read.array(json["solution"]))
        deal.solution.push_back(readMove(read, move));
    return read.require(isSolved(deal)) ? deal : Deal();
}

QJsonObject actionJson(const LinkAction &action)
{
    return std::visit(
        Overloaded{
            [](HintAction) { return QJsonObject{{"hint", true}}; },
            [](MatchAction a) {
                return QJsonObject{{"match", moveJson(a.move)}, {"atMs", toJson(a.playTime)}};
            },
            [](BombAction a) { return QJsonObject{{"bomb", QJsonArray{a.target.x, a.target.y}}}; },
            [](const ShuffleAction &a) { return QJsonObject{{"shuffle", dealJson(a.result)}}; },
        },
        action);
}

LinkAction readAction(JsonReader &read, const QJsonObject &json)
{
    if (json.contains("match"))
        return MatchAction{readMove(read, json["match"]), read.time(json["atMs"])};
    if (json.contains("bomb"))
        return BombAction{readPoint(read, json["bomb"])};
    if (json.contains("shuffle"))
        return ShuffleAction{readDeal(read, json["shuffle"])};
    read.require(json.contains("hint"));
    return HintAction{};
}

LinkRecipe readRecipe(JsonReader &read, const QJsonObject &json)
{
    const auto layout = parseLayout(read.string(json["layout"]).toStdString());
    const LinkRecipe recipe{read.named<LinkMode>(json["mode"]),
                            read.require(bool(layout)) ? *layout : Layout(),
                            read.seed(json["seed"]),
                            read.string(json["code"]),
                            read.integer(json["level"], 0, Journey::levelCount()),
                            QDate::fromString(read.string(json["date"]), Qt::ISODate)};
    read.require(recipe.mode != LinkMode::Journey || recipe.level > 0);
    return recipe;
}

} // namespace

std::vector<GameState> SavedLink::replay() const
{
    std::vector<GameState> states{game.start()};
    for (const LinkAction &action : actions) {
        std::optional<GameState> next = stateAfter(states.back(), action);
        if (!next)
            break;
        states.push_back(*std::move(next));
    }
    return states;
}

QJsonObject SavedLink::toJson() const
{
    QJsonArray actionList;
    for (const LinkAction &action : actions)
        actionList.append(actionJson(action));
    return {
        {"mode", nameString(game.recipe.mode)},
        {"layout", QString::fromStdString(formatLayout(game.recipe.layout))},
        {"seed", seedToJson(game.recipe.seed)},
        {"code", game.recipe.code},
        {"level", game.recipe.level},
        {"date", game.recipe.date.toString(Qt::ISODate)},
        {"deal", dealJson(game.deal)},
        {"random", seedToJson(game.random.state())},
        {"timeGainedMs", lian::toJson(game.timeGained)},
        {"assisted", game.isAssisted},
        {"actions", actionList},
        {"current", current},
        {"playTimeMs", lian::toJson(playTime)},
    };
}

std::optional<SavedLink> SavedLink::fromJson(const QJsonObject &json)
{
    JsonReader read;
    SavedLink saved{{readRecipe(read, json), readDeal(read, json["deal"]),
                     Random(read.seed(json["random"])), read.time(json["timeGainedMs"]),
                     read.boolean(json["assisted"])}};
    for (const QJsonValue action : read.array(json["actions"]))
        saved.actions.push_back(readAction(read, read.object(action)));
    saved.current = read.integer(json["current"], 0, static_cast<int>(saved.actions.size()));
    saved.playTime = read.time(json["playTimeMs"]);
    read.require(read.ok() && saved.replay().size() == saved.actions.size() + 1);
    return read.result(std::move(saved));
}

} // namespace lian

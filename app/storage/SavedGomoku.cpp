#include "storage/SavedGomoku.h"

#include "core/Overloaded.h"
#include "gomoku/Notation.h"
#include "storage/Json.h"

using namespace lian::gomoku;

namespace lian {
namespace {

QString actionText(const Action &action, int size)
{
    const auto move = [size](Move m) { return QString::fromStdString(formatMove(m, size)); };
    return std::visit(
        Overloaded{
            [&](Place place) { return move(place.point); },
            [&](Pass) { return move({}); },
            [](ChooseColour choice) { return QString("choose " + nameString(choice.colour)); },
            [](DeferChoice) { return QString("defer"); },
            [](Resign resign) { return QString("resign " + nameString(resign.seat)); },
            [](LoseOnTime loss) { return QString("timeout " + nameString(loss.seat)); },
        },
        action);
}

Action readAction(JsonReader &read, const QJsonValue &value, int size)
{
    const QString text = read.string(value);
    const QString verb = text.section(u' ', 0, 0);
    const QString object = text.section(u' ', 1);
    if (verb == "choose")
        return ChooseColour{read.named<Stone>(object)};
    if (verb == "defer")
        return DeferChoice{};
    if (verb == "resign")
        return Resign{read.named<Seat>(object)};
    if (verb == "timeout")
        return LoseOnTime{read.named<Seat>(object)};
    const auto moves = parseMoves(text.toStdString(), size);
    return read.require(moves && moves->size() == 1) ? actionFor(moves->front()) : Pass{};
}

QJsonObject playerJson(const PlayerSpec &player)
{
    return {
        {"kind", nameString(player.kind)}, {"level", player.level}, {"program", player.program}};
}

PlayerSpec readPlayer(JsonReader &read, const QJsonValue &json)
{
    return {read.named<PlayerKind>(json["kind"]),
            read.integer(json["level"], PlayerSpec::minLevel, PlayerSpec::maxLevel),
            read.string(json["program"])};
}

QJsonObject optionsJson(const GomokuOptions &options)
{
    return {
        {"rule", nameString(options.rules.rule)},
        {"size", options.rules.size},
        {"opening", nameString(options.rules.opening)},
        {"first", playerJson(options.players.first)},
        {"second", playerJson(options.players.second)},
        {"clockMinutes", static_cast<int>(options.clock.count())},
        {"incrementSeconds", static_cast<int>(options.increment.count())},
        {"programMoveSeconds", static_cast<int>(options.programMoveTime.count())},
        {"takeBacks", nameString(options.takeBacks)},
    };
}

GomokuOptions readOptions(JsonReader &read, const QJsonValue &json)
{
    const auto upTo = [&]<typename Duration>(const char *key, int min, Duration max) {
        return Duration(read.integer(json[key], min, static_cast<int>(max.count())));
    };
    return {
        .rules = {read.named<Rule>(json["rule"]),
                  read.integer(json["size"], Board::minSize, Board::maxSize),
                  read.named<Opening>(json["opening"])},
        .players = {readPlayer(read, json["first"]), readPlayer(read, json["second"])},
        .clock = upTo("clockMinutes", 0, GomokuOptions::maxClock),
        .increment = upTo("incrementSeconds", 0, GomokuOptions::maxIncrement),
        .programMoveTime = upTo("programMoveSeconds", 1, GomokuOptions::maxProgramMoveTime),
        .takeBacks = read.named<TakeBackLimit>(json["takeBacks"]),
    };
}

/// Fills the game's tree, and returns the position at each of its nodes.
std::vector<GameState> readTree(JsonReader &read, const QJsonValue &json, GomokuGame &game)
{
    constexpr int maxNodes = 100'000;
    std::vector<GameState> states{GameState(game.options.rules)};
    for (const QJsonValue node : read.array(json)) {
        const int parent = read.integer(node[0], 0, game.tree.size() - 1);
        const Action action = readAction(read, node[1], game.options.rules.size);
        auto next = states[parent].after(action);
        const NodeId expected{game.tree.size()};
        if (!read.require(next && states.size() < maxNodes
                          && game.tree.follow(NodeId{parent}, action) == expected))
            break;
        states.push_back(*std::move(next));
    }
    return states;
}

} // namespace

QJsonObject SavedGomoku::toJson() const
{
    QJsonArray nodes;
    for (int number = 1; number < game.tree.size(); ++number) {
        const NodeId node{number};
        nodes.append(QJsonArray{static_cast<int>(game.tree.parent(node)),
                                actionText(game.tree.action(node), game.options.rules.size)});
    }
    QJsonArray line;
    for (const GomokuStep &step : steps) {
        line.append(QJsonArray{static_cast<int>(step.node), lian::toJson(step.timesLeft.first),
                               lian::toJson(step.timesLeft.second)});
    }
    return {
        {"options", optionsJson(game.options)},
        {"seed", seedToJson(game.seed)},
        {"takeBacksUsed", game.takeBacksUsed},
        {"hintsUsed", game.hintsUsed},
        {"counted", game.isCounted},
        {"nodes", nodes},
        {"steps", line},
        {"current", current},
        {"thinkingMs", lian::toJson(thinkingTime)},
    };
}

std::optional<SavedGomoku> SavedGomoku::fromJson(const QJsonObject &json)
{
    JsonReader read;
    SavedGomoku saved;
    GomokuGame &game = saved.game;
    game.options = readOptions(read, json["options"]);
    game.seed = read.seed(json["seed"]);
    game.takeBacksUsed = read.integer(json["takeBacksUsed"], 0, 1'000'000);
    game.hintsUsed = read.integer(json["hintsUsed"], 0, 1'000'000);
    game.isCounted = read.boolean(json["counted"]);

    const std::vector<GameState> states = readTree(read, json["nodes"], game);
    for (const QJsonValue step : read.array(json["steps"])) {
        const int number = read.integer(step[0], 0, static_cast<int>(states.size()) - 1);
        const NodeId node{number};
        const bool followsOn =
            saved.steps.empty()
                ? node == NodeId::Root
                : node != NodeId::Root && game.tree.parent(node) == saved.steps.back().node;
        if (!read.require(followsOn))
            break;
        saved.steps.push_back({node, states[number], {read.time(step[1]), read.time(step[2])}});
    }
    saved.current = read.integer(json["current"], 0, static_cast<int>(saved.steps.size()) - 1);
    saved.thinkingTime = read.time(json["thinkingMs"]);
    return read.result(std::move(saved));
}

} // namespace lian

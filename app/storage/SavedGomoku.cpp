#include "storage/SavedGomoku.h"

#include "core/Overloaded.h"
#include "gomoku/Notation.h"
#include "storage/Migrations.h"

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
            [](AgreeDraw) { return QString("draw"); },
            [](DeferChoice) { return QString("defer"); },
            [](Declare declare) { return QStringLiteral("declare %1").arg(declare.count); },
            [&](Offer offer) { return QString("offer " + move(offer.point)); },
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
    if (verb == "draw")
        return AgreeDraw{};
    if (verb == "defer")
        return DeferChoice{};
    if (verb == "resign")
        return Resign{read.named<Seat>(object)};
    if (verb == "timeout")
        return LoseOnTime{read.named<Seat>(object)};
    if (verb == "declare")
        return Declare{object.toInt()};
    const auto moves = parseMoves((verb == "offer" ? object : text).toStdString(), size);
    const Move move = read.require(moves && moves->size() == 1) ? moves->front() : Move();
    if (verb != "offer")
        return actionFor(move);
    read.require(move.has_value());
    return Offer{move.value_or(Point())};
}

QJsonObject optionsJson(const GomokuOptions &options)
{
    return {
        {"rule", nameString(options.rules.rule)},
        {"size", options.rules.size},
        {"opening", nameString(options.rules.opening)},
        {"first", options.players.first.toJson()},
        {"second", options.players.second.toJson()},
        {"clockMinutes", static_cast<int>(options.clock.count())},
        {"incrementSeconds", static_cast<int>(options.increment.count())},
        {"programMoveSeconds", static_cast<int>(options.programMoveTime.count())},
        {"takeBacks", nameString(options.takeBacks)},
        {"strict", options.isStrict},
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
        .players = {PlayerSpec::fromJson(read, json["first"]),
                    PlayerSpec::fromJson(read, json["second"])},
        .clock = upTo("clockMinutes", 0, GomokuTerms::maxClock),
        .increment = upTo("incrementSeconds", 0, GomokuTerms::maxIncrement),
        .programMoveTime = upTo("programMoveSeconds", 1, GomokuOptions::maxProgramMoveTime),
        .takeBacks = read.named<TakeBackLimit>(json["takeBacks"]),
        .isStrict = read.boolean(json["strict"]),
    };
}

QJsonObject startJson(const Start &start)
{
    QJsonObject json{{"mover", nameString(start.mover)}};
    for (const Stone colour : {Stone::Black, Stone::White}) {
        const std::vector<Point> stones = start.board.stones(colour);
        json[nameString(colour)] = QString::fromStdString(
            formatMoves(std::vector<Move>(stones.begin(), stones.end()), start.board.size()));
    }
    return json;
}

GameState readStart(JsonReader &read, const QJsonValue &json, const Rules &rules)
{
    const Start empty{Board(rules.size)};
    Start start{empty.board, read.named<Stone>(json["mover"])};
    for (const Stone colour : {Stone::Black, Stone::White}) {
        const auto stones =
            parseMoves(read.string(json[nameString(colour)]).toStdString(), rules.size);
        for (const Move stone : read.require(bool(stones)) ? *stones : std::vector<Move>()) {
            if (read.require(stone && start.board.isFree(*stone)))
                start.board.set(*stone, colour);
        }
    }
    const bool fits =
        start.mover != Stone::None && (stepsOf(rules.opening).empty() || start == empty);
    return {rules, read.require(fits) ? start : empty};
}

/// Fills the game's tree, and returns the position at each of its nodes.
std::vector<GameState> readTree(JsonReader &read, const QJsonValue &json, const GameState &start,
                                GomokuGame &game)
{
    constexpr int maxNodes = 100'000;
    std::vector<GameState> states{start};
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

/// The file has the clocks as they stood after each action, which tell how long it took.
void readActions(JsonReader &read, const QJsonArray &steps, int givenMoves, SavedGomoku &saved)
{
    const GameTree &tree = saved.game.tree;
    GomokuMatch match = saved.game.start();
    for (qsizetype index = givenMoves + 1; index < steps.size(); ++index) {
        const QJsonValue step = steps[index];
        const PerSeat<std::chrono::milliseconds> clocks{read.time(step[1]), read.time(step[2])};
        const Action &action = tree.action(NodeId{step[0].toInt()});
        const Seat seat = match.state().seatToAct();
        const GomokuMatch::Step &last = match.steps().back();
        auto spent = last.clocks[seat] - clocks[seat];
        if (saved.game.options.hasClocks() && earnsIncrement(*last.state.after(action)))
            spent += saved.game.options.increment;
        saved.actions.push_back({action, last.at + std::max(spent, {})});
        read.require(bool(match.apply(action, saved.actions.back().at)));
    }
}

} // namespace

GomokuMatch SavedGomoku::replay() const
{
    GomokuMatch match = game.start();
    for (const auto &[action, at] : actions)
        std::ignore = match.apply(action, at);
    return match;
}

QJsonObject SavedGomoku::toJson() const
{
    QJsonArray nodes;
    for (int number = 1; number < game.tree.size(); ++number) {
        nodes.append(
            QJsonArray{static_cast<int>(game.tree.parent(NodeId{number})),
                       actionText(game.tree.action(NodeId{number}), game.options.rules.size)});
    }
    const GomokuMatch match = replay();
    QJsonArray line;
    NodeId node = NodeId::Root;
    const auto addStep = [&](const GomokuMatch::Step &step) {
        line.append(QJsonArray{static_cast<int>(node), lian::toJson(step.clocks.first),
                               lian::toJson(step.clocks.second)});
    };
    addStep(match.steps().front());
    for (const Move move : game.position.moves()) {
        node = *game.tree.find(node, actionFor(move));
        addStep(match.steps().front());
    }
    for (const GomokuMatch::Step &step : std::span(match.steps()).subspan(1)) {
        node = *game.tree.find(node, step.action);
        addStep(step);
    }
    const auto givenMoves = static_cast<int>(game.position.moves().size());
    return {
        {"options", optionsJson(game.options)},
        {"seed", seedToJson(game.seed)},
        {"start", startJson(game.position.start())},
        {"givenMoves", givenMoves},
        {"takeBacksUsed", game.takeBacksUsed},
        {"hintsUsed", game.hintsUsed},
        {"counted", game.isCounted},
        {"coached", game.isCoached},
        {"nodes", nodes},
        {"steps", line},
        {"current", givenMoves + current},
        {"thinkingMs", lian::toJson(thinkingTime)},
    };
}

std::optional<SavedGomoku> SavedGomoku::fromJson(const QJsonObject &stored)
{
    const QJsonObject json = migrations::savedGomoku(stored);
    JsonReader read;
    SavedGomoku saved;
    GomokuGame &game = saved.game;
    game.options = readOptions(read, json["options"]);
    read.require(game.options.rules.isPlayable());
    game.seed = read.seed(json["seed"]);
    game.takeBacksUsed = read.integer(json["takeBacksUsed"], 0, 1'000'000);
    game.hintsUsed = read.integer(json["hintsUsed"], 0, 1'000'000);
    game.isCounted = read.boolean(json["counted"]);
    game.isCoached = read.boolean(json["coached"]);

    const std::vector<GameState> states =
        readTree(read, json["nodes"], readStart(read, json["start"], game.options.rules), game);
    const QJsonArray steps = read.array(json["steps"]);
    std::optional<NodeId> last;
    for (const QJsonValue step : steps) {
        const NodeId node{read.integer(step[0], 0, static_cast<int>(states.size()) - 1)};
        read.require(last ? node != NodeId::Root && game.tree.parent(node) == last
                          : node == NodeId::Root);
        last = node;
    }
    const int current = read.integer(json["current"], 0, static_cast<int>(steps.size()) - 1);
    const int givenMoves = read.integer(json["givenMoves"], 0, current);
    if (!read.ok())
        return std::nullopt;
    game.position = states[steps[givenMoves][0].toInt()];
    read.require(givenMoves == 0 || stepsOf(game.options.rules.opening).empty());
    read.require(std::ssize(game.position.moves()) == givenMoves);
    readActions(read, steps, givenMoves, saved);
    saved.current = current - givenMoves;
    saved.thinkingTime = read.time(json["thinkingMs"]);
    return read.result(std::move(saved));
}

} // namespace lian

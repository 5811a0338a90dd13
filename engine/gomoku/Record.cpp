#include "gomoku/Record.h"

#include <algorithm>

namespace lian::gomoku {
namespace {

bool isMove(const Action &action)
{
    return std::holds_alternative<Place>(action) || std::holds_alternative<Pass>(action);
}

} // namespace

Move Record::move(NodeId node) const
{
    const auto *place = std::get_if<Place>(&tree.action(node));
    return place ? Move(place->point) : std::nullopt;
}

std::vector<Move> Record::movesTo(NodeId node) const
{
    std::vector<Move> moves;
    for (const NodeId step : tree.pathTo(node))
        moves.push_back(move(step));
    return moves;
}

NodeId Record::lineEnd(NodeId node) const
{
    const int length = stopsAfter && isOnMainLine(node) ? *stopsAfter : tree.size();
    for (auto depth = std::ssize(tree.pathTo(node)); depth < length && tree.firstChild(node);
         ++depth)
        node = *tree.firstChild(node);
    return node;
}

bool Record::isOnMainLine(NodeId node) const
{
    const std::vector<NodeId> path = tree.pathTo(node);
    return std::ssize(path) <= stopsAfter.value_or(tree.size())
           && std::ranges::all_of(
               path, [this](NodeId step) { return tree.firstChild(tree.parent(step)) == step; });
}

void Record::endMainLineAt(NodeId node)
{
    stopsAfter.reset();
    if (tree.firstChild(node))
        stopsAfter = static_cast<int>(tree.pathTo(node).size());
}

GameState Record::stateAt(NodeId node) const
{
    return *afterMoves(GameState(rules(), start), movesTo(node));
}

std::optional<RecordResult> resultOf(const GameState &state)
{
    const std::optional<Outcome> &outcome = state.outcome();
    if (!outcome)
        return std::nullopt;
    RecordResult result{outcome->winner ? state.colourOf(*outcome->winner) : Stone::None};
    if (outcome->ending == Ending::Resignation)
        result.by = RecordResult::By::Resignation;
    else if (outcome->ending == Ending::Time)
        result.by = RecordResult::By::Time;
    return result;
}

OpeningLog openingOf(const Rules &rules, std::span<const Action> actions)
{
    OpeningLog log{rules.opening};
    std::size_t whole = 0; // Offers are one word, which must be complete.
    GameState state(rules);
    for (const Action &action : actions) {
        auto next = state.after(action);
        if (!state.isInOpening() || !next || next->isOver())
            break;
        state = *std::move(next);
        log.actions.push_back(action);
        if (state.task() != Task::Offer
            || !(std::holds_alternative<Offer>(action)
                 || std::holds_alternative<DeferChoice>(action)))
            whole = log.actions.size();
    }
    log.actions.resize(whole);
    return log;
}

Record recordOf(const GameTree &played, NodeId last, const GameState &state)
{
    Record record{.rule = state.rules().rule, .start = state.start(), .result = resultOf(state)};
    std::vector<Action> actions;
    for (const NodeId node : played.pathTo(last))
        actions.push_back(played.action(node));
    record.opening = openingOf(state.rules(), actions);
    record.openingMoves = static_cast<int>(std::ranges::count_if(record.opening.actions, isMove));

    NodeId end = NodeId::Root;
    std::vector<NodeId> path{NodeId::Root};
    played.walk(
        [&](NodeId node) {
            const Action &action = played.action(node);
            path.push_back(isMove(action) ? record.tree.follow(path.back(), action) : path.back());
            if (node == last)
                end = path.back();
            return true;
        },
        [&](NodeId) { path.pop_back(); });
    record.tree.promote(end);
    for (const Action &action : record.opening.actions) {
        constexpr int fourth = 3;
        if (const auto *offer = std::get_if<Offer>(&action))
            record.tree.follow(record.tree.pathTo(end)[fourth], Place{offer->point});
    }
    record.endMainLineAt(end);
    return record;
}

Result<GameState, Refusal> afterMoves(GameState state, std::span<const Move> moves)
{
    for (const Move move : moves) {
        auto next = state.after(actionFor(move));
        if (!next)
            return next;
        state = *std::move(next);
    }
    return state;
}

std::vector<IllegalMove> illegalMoves(const Record &record, Rule rule)
{
    std::vector<IllegalMove> illegal;
    std::vector<GameState> path{GameState({rule, record.boardSize()}, record.start)};
    record.tree.walk(
        [&](NodeId node) {
            auto next = path.back().after(record.tree.action(node));
            if (!next) {
                illegal.push_back({node, next.error()});
                return false;
            }
            path.push_back(*std::move(next));
            return true;
        },
        [&](NodeId) { path.pop_back(); });
    return illegal;
}

} // namespace lian::gomoku

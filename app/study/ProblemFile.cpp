#include "study/ProblemFile.h"

#include "records/RecordFile.h"

#include <QFileInfo>
#include <QSet>

namespace lian {
namespace {

using namespace gomoku;

/// The colour that has won at the node, or has just made a threat that cannot be met.
std::optional<Stone> winnerAt(const Record &record, NodeId node, const GameState &state)
{
    if (state.isOver())
        return state.outcome()->winner ? std::optional(resultOf(state)->winner) : std::nullopt;
    const Move move = node == NodeId::Root ? Move() : record.move(node);
    const bool isDecisive = move && review::easyFours(state).empty()
                            && review::threatAt(record.stateAt(record.tree.parent(node)), *move)
                                   >= review::Threat::DoubleThree;
    return isDecisive ? std::optional(opposite(state.colourToMove())) : std::nullopt;
}

/// A line that ends in a win includes its answer, so it is taken back over the winner's threats.
GameState problemEndingAt(const Record &record, NodeId node)
{
    GameState state = record.stateAt(node);
    const std::optional<Stone> winner = winnerAt(record, node, state);
    for (; winner && node != NodeId::Root; node = record.tree.parent(node)) {
        const GameState before = record.stateAt(record.tree.parent(node));
        const Move move = record.move(node);
        if (before.colourToMove() != winner)
            continue;
        if (!move || review::threatAt(before, *move) == review::Threat::None)
            break;
        state = before;
    }
    return state;
}

std::vector<NodeId> leavesOf(const GameTree &tree, std::size_t most)
{
    std::vector<NodeId> leaves;
    for (std::vector open{NodeId::Root}; !open.empty() && leaves.size() < most;) {
        const NodeId node = open.back();
        open.pop_back();
        const std::vector<NodeId> children = tree.children(node);
        open.insert(open.end(), children.rbegin(), children.rend());
        if (children.empty() && node != NodeId::Root)
            leaves.push_back(node);
    }
    return leaves;
}

} // namespace

Result<Drill, QString> ProblemFile::read(const QString &path, std::optional<Rule> rule)
{
    QFile file(path);
    const auto set = records::read(file, {.suffix = QFileInfo(path).suffix(), .rule = rule});
    if (!set)
        return set.error();

    Drill drill{.kind = Drill::Kind::File, .fileName = QFileInfo(path).fileName()};
    QSet<QString> seen;
    const auto add = [&](const GameState &position) {
        const review::Puzzle puzzle{position};
        if (const QString id = puzzleId(puzzle); !seen.contains(id) && !position.isOver()) {
            seen.insert(id);
            drill.exercises.push_back({puzzle});
        }
    };
    std::size_t count = 0;
    for (const Record &record : set->games) {
        const bool isSetUp = record.start.board != Board(record.boardSize());
        const std::vector<NodeId> ends =
            isSetUp ? std::vector{NodeId::Root} : leavesOf(record.tree, mostProblems + 1);
        count += ends.size();
        if (count > mostProblems)
            return tr("It has more than %L1 problems.").arg(mostProblems);
        for (const NodeId end : ends)
            add(problemEndingAt(record, end));
    }
    if (drill.exercises.empty())
        return tr("It has no position to solve.");
    return drill;
}

} // namespace lian

#include "study/RecordEdits.h"

#include "records/Marks.h"

#include <QStringList>

using namespace lian::gomoku;

namespace lian {
namespace {

class Mover
{
public:
    Mover(Motion motion, int boardSize)
        : m_motion(motion)
        , m_board(boardSize)
    {
    }

    /// Everything that it has moved is still on the board.
    bool fits() const { return m_fits; }

    Point operator()(Point point)
    {
        const Point image = m_motion.symmetry(point, m_board.size()) + m_motion.shift;
        m_fits = m_fits && m_board.contains(image);
        return m_board.contains(image) ? image : point;
    }

    Action operator()(Action action)
    {
        if (auto *place = std::get_if<Place>(&action))
            place->point = (*this)(place->point);
        else if (auto *offer = std::get_if<Offer>(&action))
            offer->point = (*this)(offer->point);
        return action;
    }

    records::Marks marksIn(std::string_view properties)
    {
        records::Marks images;
        for (const auto &[point, mark] : records::marksIn(properties))
            images[m_board.contains(point) ? (*this)(point) : point] = mark;
        return images;
    }

private:
    Motion m_motion;
    Board m_board;
    bool m_fits = true;
};

void mergeNotes(GameTree &into, NodeId at, const GameTree &from, NodeId source, Mover &mover)
{
    const std::string own(into.comment(at));
    if (const std::string_view other = from.comment(source); own.find(other) == std::string::npos)
        into.setComment(at, own + (own.empty() ? "" : "\n") + std::string(other));
    if (from.properties(source).empty())
        return;
    // A root's other properties are about its own game.
    const std::string properties(into.properties(at).empty() && source != NodeId::Root
                                     ? from.properties(source)
                                     : into.properties(at));
    records::Marks marks = records::marksIn(into.properties(at));
    marks.merge(mover.marksIn(from.properties(source)));
    into.setProperties(at, records::withMarks(properties, marks));
}

} // namespace

std::optional<Record> moved(Record record, Motion motion)
{
    Mover mover(motion, record.boardSize());
    GameTree &tree = record.tree;
    const auto moveMarks = [&](NodeId node) {
        if (const std::string_view properties = tree.properties(node); !properties.empty())
            tree.setProperties(node, records::withMarks(properties, mover.marksIn(properties)));
    };
    moveMarks(NodeId::Root);
    tree.walk(
        [&](NodeId node) {
            tree.setAction(node, mover(tree.action(node)));
            moveMarks(node);
            return true;
        },
        [](NodeId) {});

    const Board old = std::exchange(record.start.board, Board(record.boardSize()));
    for (const Point point : old.points()) {
        if (!old.isFree(point))
            record.start.board.set(mover(point), old.at(point));
    }
    if (motion.shift != Point{} && record.opening.opening != Opening::Free)
        return std::nullopt; // Its stones belong round the centre.
    for (Action &action : record.opening.actions)
        action = mover(action);
    // The edge decides which threes are open, and so what is a foul.
    if (!mover.fits() || (motion.shift != Point{} && !illegalMoves(record, record.rule).empty()))
        return std::nullopt;
    return record;
}

std::optional<Record> grafted(Record into, NodeId at, const Record &from, NodeId branch)
{
    const bool isWhole = branch == NodeId::Root;
    const GameState start = into.stateAt(at);
    const GameState origin = from.stateAt(isWhole ? branch : from.tree.parent(branch));
    Mover mover({symmetryBetween(origin.board(), start.board()).value_or(Symmetry())},
                from.boardSize());
    if (isWhole)
        mergeNotes(into.tree, at, from.tree, branch, mover);

    struct Level
    {
        NodeId node;
        GameState state;
        std::vector<NodeId> sources; ///< Those still to add, the next one last.
    };
    const auto sourcesAfter = [&from](NodeId node) {
        std::vector<NodeId> children = from.tree.children(node);
        std::ranges::reverse(children);
        return children;
    };
    bool hasAdded = isWhole && !from.tree.firstChild(branch);
    std::vector<Level> path{{at, start, isWhole ? sourcesAfter(branch) : std::vector{branch}}};
    while (!path.empty()) {
        Level &level = path.back();
        if (level.sources.empty()) {
            path.pop_back();
            continue;
        }
        const NodeId source = level.sources.back();
        level.sources.pop_back();
        const Action action = mover(from.tree.action(source));
        if (auto next = level.state.after(action)) {
            const NodeId node = into.tree.follow(level.node, action);
            mergeNotes(into.tree, node, from.tree, source, mover);
            path.push_back({node, *std::move(next), sourcesAfter(source)});
            hasAdded = true;
        }
    }
    return hasAdded ? std::optional(std::move(into)) : std::nullopt;
}

std::vector<NodeId> commentsWith(const Record &record, const QString &words, std::size_t most,
                                 const std::stop_token &stop)
{
    const QStringList wanted = words.simplified().split(u' ', Qt::SkipEmptyParts);
    std::vector<NodeId> found;
    const auto visit = [&](NodeId node) {
        if (found.size() == most || stop.stop_requested())
            return false;
        const QString comment = QString::fromUtf8(QByteArrayView(record.tree.comment(node)));
        const auto isThere = [&comment](const QString &word) {
            return comment.contains(word, Qt::CaseInsensitive);
        };
        if (!comment.isEmpty() && std::ranges::all_of(wanted, isThere))
            found.push_back(node);
        return true;
    };
    visit(NodeId::Root);
    record.tree.walk(visit, [](NodeId) {});
    return found;
}

} // namespace lian

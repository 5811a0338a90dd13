#include "study/RecordDocument.h"

#include <algorithm>
#include <memory>

using namespace lian::gomoku;

namespace lian {

/// Holds what an edit changed and where the user stood.
class RecordDocument::Edit : public QUndoCommand
{
public:
    struct Moment
    {
        NodeId node;
        NodeId lineEnd;
        quint64 version;
        quint64 recordNumber;
    };

    Edit(RecordDocument &document, EditKind kind, std::function<void()> toggle, Moment after)
        : m_document(document)
        , m_kind(kind)
        , m_toggle(std::move(toggle))
        , m_before{document.m_node, document.m_lineEnd, document.m_version, document.m_recordNumber}
        , m_after(after)
    {
        // In the order of the kinds. They are translated when shown, as the language may change.
        constexpr std::array names{QT_TRANSLATE_NOOP("lian::RecordDocument", "Move"),
                                   QT_TRANSLATE_NOOP("lian::RecordDocument", "Main Line"),
                                   QT_TRANSLATE_NOOP("lian::RecordDocument", "Deletion"),
                                   QT_TRANSLATE_NOOP("lian::RecordDocument", "Comment"),
                                   QT_TRANSLATE_NOOP("lian::RecordDocument", "Game Information"),
                                   QT_TRANSLATE_NOOP("lian::RecordDocument", "Set-Up"),
                                   QT_TRANSLATE_NOOP("lian::RecordDocument", "Set-Up"),
                                   QT_TRANSLATE_NOOP("lian::RecordDocument", "Mark"),
                                   QT_TRANSLATE_NOOP("lian::RecordDocument", "Turn or Shift"),
                                   QT_TRANSLATE_NOOP("lian::RecordDocument", "Added Lines")};
        setText(names[static_cast<std::size_t>(kind)]);
    }

    void undo() override
    {
        m_toggle();
        enter(m_before);
    }

    void redo() override
    {
        if (!std::exchange(m_isNew, false))
            m_toggle();
        enter(m_after);
    }

    int id() const override { return m_kind == EditKind::Comment ? 0 : -1; }

    bool mergeWith(const QUndoCommand *command) override
    {
        const Moment &later = static_cast<const Edit *>(command)->m_after;
        if (later.node != m_after.node)
            return false;
        m_after = later;
        return true;
    }

private:
    void enter(const Moment &moment)
    {
        m_document.m_version = moment.version;
        m_document.m_recordNumber = moment.recordNumber;
        m_document.moveTo(moment.node, moment.lineEnd);
    }

    RecordDocument &m_document;
    EditKind m_kind;
    std::function<void()> m_toggle;
    Moment m_before;
    Moment m_after;
    bool m_isNew = true;
};

RecordDocument::RecordDocument(QObject *parent)
    : QObject(parent)
{
}

void RecordDocument::reset(Record record, NodeId node)
{
    m_edits.clear();
    m_record = std::move(record);
    m_recordNumber = m_version = ++m_newestVersion;
    moveTo(node, m_record.lineEnd(node));
    emit changed();
}

std::shared_ptr<const Record> RecordDocument::snapshot() const
{
    std::shared_ptr<const Record> copy =
        m_snapshot.first == m_version ? m_snapshot.second.lock() : nullptr;
    if (!copy) {
        copy = std::make_shared<const Record>(m_record);
        m_snapshot = {m_version, copy};
    }
    return copy;
}

GameFacts RecordDocument::facts() const
{
    return {m_record.black, m_record.white, m_record.event, m_record.date, m_record.result};
}

QString RecordDocument::comment() const
{
    return QString::fromUtf8(QByteArrayView(m_record.tree.comment(m_node)));
}

std::vector<ListedMove> RecordDocument::line() const
{
    std::vector<ListedMove> moves;
    for (const NodeId node : m_record.tree.pathTo(m_lineEnd))
        moves.push_back(listed(node, moves.size()));
    return moves;
}

std::vector<ListedMove> RecordDocument::nextMoves() const
{
    std::vector<ListedMove> moves;
    for (const NodeId node : m_record.tree.children(m_node))
        moves.push_back(listed(node, m_state.moves().size()));
    return moves;
}

ListedMove RecordDocument::listed(NodeId node, std::size_t index) const
{
    const GameTree &tree = m_record.tree;
    return {node, m_record.move(node), m_state.colourOfMove(index),
            static_cast<int>(tree.children(tree.parent(node)).size()), !tree.comment(node).empty()};
}

void RecordDocument::goBack()
{
    if (canGoBack())
        goTo(m_record.tree.parent(m_node));
}

void RecordDocument::goForward()
{
    if (canGoForward())
        goTo(m_record.tree.pathTo(m_lineEnd)[moveNumber()]);
}

void RecordDocument::goTo(NodeId node)
{
    const GameTree &tree = m_record.tree;
    const bool isOnLine =
        node == NodeId::Root || std::ranges::count(tree.pathTo(m_lineEnd), node) > 0;
    moveTo(node, isOnLine ? m_lineEnd : m_record.lineEnd(node));
    emit changed();
}

void RecordDocument::goToSibling(int step)
{
    if (!canGoBack())
        return;
    const std::vector<NodeId> siblings = m_record.tree.children(m_record.tree.parent(m_node));
    const auto index = std::ranges::find(siblings, m_node) - siblings.begin();
    goTo(siblings[(index + step + std::ssize(siblings)) % std::ssize(siblings)]);
}

void RecordDocument::play(Move move)
{
    // A record may hold a foul, as the move that lost the game.
    const bool isRecorded = m_record.tree.find(m_node, actionFor(move)).has_value();
    if (const auto foul = move && !isRecorded ? m_state.foulAt(*move) : std::nullopt) {
        emit foulDeclined(*move, *foul);
    } else if (m_state.after(actionFor(move))) {
        addLine({move});
        emit played(move);
    }
}

void RecordDocument::playLine(const std::vector<Point> &points)
{
    std::vector<Move> moves;
    GameState end = m_state;
    for (const Point point : points) {
        auto next = end.after(Place{point});
        if (!next)
            break;
        end = *std::move(next);
        moves.emplace_back(point);
    }
    if (!moves.empty())
        addLine(moves);
}

void RecordDocument::addLine(const std::vector<Move> &moves)
{
    GameTree &tree = m_record.tree;
    std::function<void()> toggle;
    NodeId end = m_node;
    for (const Move move : moves) {
        if (!toggle && !tree.find(end, actionFor(move)))
            toggle = branchToggle({end});
        end = tree.follow(end, actionFor(move));
    }
    const NodeId first = *tree.find(m_node, actionFor(moves.front()));
    if (toggle) {
        commit(EditKind::Move, std::move(toggle), first, end);
        return;
    }
    if (moves.size() > 1)
        m_lineEnd = m_record.lineEnd(end);
    goTo(first);
}

void RecordDocument::promote()
{
    if (!canPromote())
        return;
    std::vector<NodeId> parents = m_record.tree.pathTo(m_record.tree.parent(m_node));
    parents.push_back(NodeId::Root);
    auto toggle = branchToggle(parents);
    m_record.tree.promote(m_node);
    m_record.stopsAfter.reset();
    commit(EditKind::MainLine, std::move(toggle), m_node, m_lineEnd);
}

void RecordDocument::remove()
{
    if (!canRemove())
        return;
    const NodeId parent = m_record.tree.parent(m_node);
    auto toggle = branchToggle({parent});
    if (m_record.isOnMainLine(m_node))
        m_record.stopsAfter.reset();
    m_record.tree.remove(m_node);
    commit(EditKind::Deletion, std::move(toggle), parent, m_record.lineEnd(parent));
}

std::function<void()> RecordDocument::branchToggle(const std::vector<NodeId> &parents)
{
    GameTree &tree = m_record.tree;
    std::vector<std::pair<NodeId, std::vector<NodeId>>> branches;
    branches.reserve(parents.size());
    for (const NodeId parent : parents)
        branches.emplace_back(parent, tree.children(parent));
    return [this, &tree, branches, stopsAfter = m_record.stopsAfter]() mutable {
        m_record.stopsAfter.swap(stopsAfter);
        for (auto &[parent, children] : branches)
            tree.setChildren(parent, std::exchange(children, tree.children(parent)));
    };
}

void RecordDocument::setComment(const QString &text)
{
    if (text == comment())
        return;
    auto toggle = [&tree = m_record.tree, node = m_node, other = text.toStdString()]() mutable {
        tree.setComment(node, std::exchange(other, std::string(tree.comment(node))));
    };
    toggle();
    commit(EditKind::Comment, toggle, m_node, m_lineEnd);
}

void RecordDocument::setMark(Point point, const records::Mark &mark)
{
    records::Marks marks = records::marksIn(m_record.tree.properties(m_node));
    if (std::exchange(marks[point], mark) == mark)
        return;
    auto toggle = [&tree = m_record.tree, node = m_node,
                   other = records::withMarks(m_record.tree.properties(m_node), marks)]() mutable {
        tree.setProperties(node, std::exchange(other, std::string(tree.properties(node))));
    };
    toggle();
    commit(EditKind::Mark, toggle, m_node, m_lineEnd);
}

void RecordDocument::setFacts(const GameFacts &facts)
{
    if (facts == this->facts())
        return;
    auto toggle = [this, other = facts,
                   wording = facts.result == m_record.result ? m_record.wording.result
                                                             : std::string()]() mutable {
        m_record.black.swap(other.black);
        m_record.white.swap(other.white);
        m_record.event.swap(other.event);
        m_record.date.swap(other.date);
        m_record.result.swap(other.result);
        m_record.wording.result.swap(wording);
    };
    toggle();
    commit(EditKind::GameInfo, toggle, m_node, m_lineEnd);
}

void RecordDocument::rework(Rework kind, const std::shared_ptr<Record> &changed)
{
    constexpr std::array kinds{EditKind::GameInfo, EditKind::Motion, EditKind::Graft};
    const auto toggle = [this, changed] { std::swap(m_record, *changed); };
    toggle();
    commit(kinds[static_cast<std::size_t>(kind)], toggle, m_node, m_record.lineEnd(m_lineEnd));
}

void RecordDocument::setUpStone(Point point, Stone stone)
{
    Start start{m_state.board(), m_state.colourToMove()};
    if (!start.board.contains(point) || start.board.at(point) == stone)
        return;
    start.board.set(point, stone);
    setUp(std::move(start));
}

void RecordDocument::setUpMover(Stone colour)
{
    if (colour == opposite(m_state.colourToMove()))
        setUp({m_state.board(), colour});
}

void RecordDocument::setUp(Start start)
{
    if (!hasMoves()) {
        auto toggle = [this, start]() mutable { std::swap(m_record.start, start); };
        toggle();
        commit(EditKind::SetUp, toggle, NodeId::Root, NodeId::Root);
        return;
    }
    auto toggle = [this,
                   other = std::make_shared<Record>(Record{m_record.rule, std::move(start)})] {
        std::swap(m_record, *other);
    };
    toggle();
    commit(EditKind::Replacement, toggle, NodeId::Root, NodeId::Root);
}

void RecordDocument::undo()
{
    m_edits.undo();
    emit changed();
}

void RecordDocument::redo()
{
    m_edits.redo();
    emit changed();
}

void RecordDocument::commit(EditKind kind, std::function<void()> toggle, NodeId node,
                            NodeId lineEnd)
{
    const quint64 version = ++m_newestVersion;
    const quint64 recordNumber = kind == EditKind::Replacement ? version : m_recordNumber;
    m_edits.push(new Edit(*this, kind, std::move(toggle), {node, lineEnd, version, recordNumber}));
    emit changed();
}

void RecordDocument::moveTo(NodeId node, NodeId lineEnd)
{
    m_node = node;
    m_lineEnd = lineEnd;
    m_state = m_record.stateAt(node);
}

} // namespace lian

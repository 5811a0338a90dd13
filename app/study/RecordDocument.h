#pragma once

#include "records/Marks.h"

#include <QObject>
#include <QUndoStack>

#include <functional>
#include <memory>

namespace lian {

/// A move as a list shows it.
struct ListedMove
{
    gomoku::NodeId node = gomoku::NodeId::Root;
    gomoku::Move move;
    gomoku::Stone colour = gomoku::Stone::Black;
    int variations = 1; ///< How many moves there are in its place, itself included.
    bool hasComment = false;
};

/// What a record says about its game, besides the moves.
struct GameFacts
{
    std::string black;
    std::string white;
    std::string event;
    std::string date;
    std::optional<gomoku::RecordResult> result;

    friend bool operator==(const GameFacts &, const GameFacts &) = default;
};

/// A record that is being read or edited, and the place in it. Every edit can be undone, and only
/// rework() costs memory that grows with the tree.
class RecordDocument : public QObject
{
    Q_OBJECT

public:
    enum class Rework { Rule, Motion, Graft };

    explicit RecordDocument(QObject *parent = nullptr);

    /// Replaces everything, the undo history included. Precondition: the node is in the tree.
    void reset(gomoku::Record record, gomoku::NodeId node = gomoku::NodeId::Root);

    const gomoku::Record &record() const { return m_record; }
    /// A copy for another thread. Those who ask about one version share it.
    std::shared_ptr<const gomoku::Record> snapshot() const;
    /// A copy of it takes long enough to notice.
    bool isLarge() const { return m_record.tree.byteSize() > (1 << 20); }
    GameFacts facts() const;
    gomoku::NodeId node() const { return m_node; }
    const gomoku::GameState &state() const { return m_state; }
    QString comment() const;

    /// The line through the current node, from the first move to its end. Stepping back keeps it,
    /// so that stepping forward returns along the same variation.
    std::vector<ListedMove> line() const;
    gomoku::NodeId lineEnd() const { return m_lineEnd; }
    /// How many moves of the line are on the board.
    int moveNumber() const { return static_cast<int>(m_state.moves().size()); }
    /// The moves that the record has from here, main line first.
    std::vector<ListedMove> nextMoves() const;

    bool canGoBack() const { return m_node != gomoku::NodeId::Root; }
    bool canGoForward() const { return m_node != m_lineEnd; }
    bool canPromote() const { return !m_record.isOnMainLine(m_node); }
    bool canRemove() const { return canGoBack(); }
    bool canUndo() const { return m_edits.canUndo(); }
    bool canRedo() const { return m_edits.canRedo(); }
    QString undoText() const { return tr(qPrintable(m_edits.undoText())); }
    QString redoText() const { return tr(qPrintable(m_edits.redoText())); }

    /// Names the record's content: each edit makes a new one, and undoing brings the old one back.
    quint64 version() const { return m_version; }
    /// The version that the next edit or reset() will make.
    quint64 nextVersion() const { return m_newestVersion + 1; }

    /// The version with which this record began. The nodes of another mean nothing in it.
    quint64 recordNumber() const { return m_recordNumber; }

    bool hasMoves() const { return m_record.tree.firstChild(gomoku::NodeId::Root).has_value(); }

    /// Takes the record in exchange for its own. Precondition: it is a changed copy of this
    /// version, in which the current line is still there.
    void rework(Rework kind, const std::shared_ptr<gomoku::Record> &changed);
    void setFacts(const GameFacts &facts);
    /// In the position on the board. An empty mark removes it.
    void setMark(Point point, const records::Mark &mark);

public slots:
    void goToStart() { goTo(gomoku::NodeId::Root); }
    void goBack();
    void goForward();
    void goToEnd() { goTo(m_lineEnd); }
    /// Precondition: the node is one of line() or nextMoves(), or else in the tree.
    void goTo(lian::gomoku::NodeId node);
    /// To the next (1) or previous (-1) alternative to the current move, wrapping round.
    void goToSibling(int step);

    /// Follows the move if the record has it, else adds it as a variation. An illegal move is
    /// ignored, and a forbidden one declined.
    void play(lian::gomoku::Move move);
    /// Plays as much of a line as is legal, as one edit, and stops after its first move.
    void playLine(const std::vector<lian::Point> &points);
    /// Makes the line through the current node the main line.
    void promote();
    /// Deletes the current move and all that follows it.
    void remove();
    /// Successive changes to one comment are undone together.
    void setComment(const QString &text);

    // Setting up makes the position on the board the start. If hasMoves(), that begins another
    // record, and Undo brings the old one back.
    /// Stone::None removes a stone.
    void setUpStone(lian::Point point, lian::gomoku::Stone stone);
    void setUpMover(lian::gomoku::Stone colour);

    void undo();
    void redo();

signals:
    /// Anything may have changed.
    void changed();
    /// A move has been played or followed by play().
    void played(lian::gomoku::Move move);
    void foulDeclined(lian::Point point, lian::gomoku::Foul foul);

private:
    class Edit;
    enum class EditKind {
        Move,
        MainLine,
        Deletion,
        Comment,
        GameInfo,
        SetUp,
        Replacement,
        Mark,
        Motion,
        Graft
    };

    /// Makes a change that has just been made undoable. Each call of `toggle` takes it back, or
    /// makes it again.
    void commit(EditKind kind, std::function<void()> toggle, gomoku::NodeId node,
                gomoku::NodeId lineEnd);
    /// Call it before changing those nodes' children. It returns the toggle for that change.
    std::function<void()> branchToggle(const std::vector<gomoku::NodeId> &parents);
    void addLine(const std::vector<gomoku::Move> &moves);
    void setUp(gomoku::Start start);
    void moveTo(gomoku::NodeId node, gomoku::NodeId lineEnd);
    ListedMove listed(gomoku::NodeId node, std::size_t index) const;

    gomoku::Record m_record;
    gomoku::NodeId m_node = gomoku::NodeId::Root;
    gomoku::NodeId m_lineEnd = gomoku::NodeId::Root;
    gomoku::GameState m_state;
    quint64 m_version = 0;
    quint64 m_newestVersion = 0;
    quint64 m_recordNumber = 0;
    mutable std::pair<quint64, std::weak_ptr<const gomoku::Record>>
        m_snapshot; ///< With its version.
    QUndoStack m_edits;
};

} // namespace lian

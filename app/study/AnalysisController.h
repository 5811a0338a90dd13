#pragma once

#include "review/Examiner.h"
#include "review/LineWalk.h"
#include "review/Question.h"
#include "study/Drill.h"
#include "study/LiveAnalysis.h"
#include "study/RecordEdits.h"
#include "study/RecordKeeper.h"
#include "study/ReviewController.h"
#include "study/Transpositions.h"

namespace lian {

/// The sizes of the searches for study, in nodes.
struct AnalysisEffort
{
    std::int64_t live = 4'000'000; ///< Of one position, for each thread.
    std::int64_t question = 8'000'000;
    std::int64_t review = review::Judge::defaultNodes;
    std::int64_t puzzle = review::Examiner::defaultNodes;
};

/// One tab of the analysis board: a document, its file and its draft, and what the engines say
/// about it. The changes of all its parts come as its own changed(). It starts suspended.
class AnalysisController : public QObject
{
    Q_OBJECT

public:
    /// When resuming, it takes up a draft that an earlier run left.
    AnalysisController(SharedEngine &shared, DataFolder &folder, AnalysisEffort effort = {},
                       SaveSlot::Start start = SaveSlot::Start::Resuming);

    RecordDocument &document() { return m_document; }
    const RecordDocument &document() const { return m_document; }
    const gomoku::GameState &state() const { return m_document.state(); }
    /// For its file, and to replace it.
    RecordKeeper &keeper() { return m_keeper; }
    const RecordKeeper &keeper() const { return m_keeper; }
    LiveAnalysis &live() { return m_live; }
    const LiveAnalysis &live() const { return m_live; }
    const Transpositions &transpositions() const { return m_transpositions; }
    /// Nothing has been opened or played in it.
    bool isBlank() const;

    // Each of these works off this thread, and then makes one edit or emits refused().
    void changeRule(gomoku::Rule rule);
    void moveStones(Motion motion);
    /// Adds that branch after the current move.
    void paste(const std::shared_ptr<const gomoku::Record> &from, gomoku::NodeId branch);
    void merge(const std::vector<std::shared_ptr<const gomoku::Record>> &books);

    /// The move that is shown as number 1, until the record is replaced.
    int firstNumber() const { return m_firstNumber; }
    void setFirstNumber(int move);

    /// Both last until the position changes. There is no finding while it is being sought.
    const std::optional<review::Question> &question() const { return m_question; }
    const std::optional<review::Finding> &finding() const { return m_finding; }
    /// Nothing stops the search, or hides what it found. Ignored once the game is over.
    void ask(std::optional<review::Question> question);

    ReviewController &review() { return m_review; }
    const ReviewController &review() const { return m_review; }
    /// Of the document's current line, to its end.
    void startReview();
    /// The node of each reviewed move, in order, or none if there is no review. The review goes
    /// when one of them is deleted or moved.
    const std::vector<gomoku::NodeId> &reviewedNodes() const { return m_reviewedNodes; }
    /// Null unless the move that leads to the node has been reviewed.
    const review::MoveReview *reviewOf(gomoku::NodeId node) const;
    /// In a game of the player's own, until the record is replaced.
    std::optional<gomoku::Stone> playerColour() const { return m_playerColour; }
    void setPlayerColour(std::optional<gomoku::Stone> colour) { m_playerColour = colour; }
    /// The review's mistakes: the player's own, or both colours' in a game that is not theirs.
    std::vector<Exercise> mistakes() const;
    /// One of a reviewed move's lines, while it is being shown. It lasts until the position
    /// changes.
    const std::optional<review::LineWalk> &walk() const { return m_walk; }
    void setWalk(std::optional<review::LineWalk> walk);
    void stepWalk(int stones);

public slots:
    /// Stops searching until resume().
    void suspend() { setSuspended(true); }
    void resume() { setSuspended(false); }

signals:
    void changed();
    /// The document holds another record. Comes before changed(), once all is consistent.
    void replaced();
    /// An edit could not be made. `reason` is a translated sentence.
    void refused(const QString &reason);

private:
    using Rework = std::function<std::optional<gomoku::Record>(gomoku::Record)>;

    void rework(RecordDocument::Rework kind, const Rework &job, const QString &refusal);
    void onDocumentChanged();
    bool isReviewCurrent() const;
    void setSuspended(bool isSuspended);
    void seekAnswer();

    AnalysisEffort m_effort;
    RecordDocument m_document;
    RecordKeeper m_keeper;
    Transpositions m_transpositions{m_document};
    quint64 m_recordNumber = 0; ///< The document's, when it last changed.
    int m_firstNumber = 1;
    std::vector<std::function<void()>> m_laterEdits;
    Worker m_editor;

    bool m_isSuspended = true;
    gomoku::GameState m_position; ///< The one that the results below are for.
    LiveAnalysis m_live;
    EngineLease m_lease;
    std::optional<review::Question> m_question;
    std::optional<review::Finding> m_finding;

    ReviewController m_review;
    std::optional<gomoku::Stone> m_playerColour;
    std::vector<gomoku::NodeId> m_reviewedNodes;
    std::optional<review::LineWalk> m_walk;
};

} // namespace lian

#pragma once

#include "review/Examiner.h"
#include "review/LineWalk.h"
#include "study/Drill.h"
#include "study/RecordDocument.h"
#include "study/RecordKeeper.h"
#include "study/ReviewController.h"

namespace lian {

/// The sizes of the searches for study, in nodes.
struct AnalysisEffort
{
    std::int64_t live = 4'000'000; ///< The last and largest search of one position.
    std::int64_t forcedWin = 8'000'000;
    std::int64_t review = review::Judge::defaultNodes;
    std::int64_t puzzle = review::Examiner::defaultNodes;
};

/// The analysis board: a document, its file and its draft, and what the engine says about it.
///
/// The engine does one thing at a time: Find Forced Win comes first, then a review, then live
/// analysis. The controller starts suspended.
class AnalysisController : public QObject
{
    Q_OBJECT

public:
    enum class WinSearch { NotAsked, Searching, Found, NotFound };
    Q_ENUM(WinSearch)

    static constexpr int liveLineCount = 3;

    /// Takes up the draft that the last run left.
    AnalysisController(SharedEngine &shared, DataFolder &folder, AnalysisEffort effort = {},
                       QObject *parent = nullptr);

    /// For stepping and editing. Its changes come as this controller's changed() too.
    RecordDocument &document() { return m_document; }
    const RecordDocument &document() const { return m_document; }

    const gomoku::GameState &state() const { return m_document.state(); }

    /// For its file, and to replace it. Its changes come as this controller's changed() too.
    RecordKeeper &keeper() { return m_keeper; }
    const RecordKeeper &keeper() const { return m_keeper; }

    /// Checks every move first, off this thread. Emits ruleRefused() if one would be illegal.
    void changeRule(gomoku::Rule rule);

    bool isLive() const { return m_isLive; }
    /// For the position on the board, best first. Scores are the mover's: see winningChance().
    const search::Analysis &analysis() const { return m_analysis; }
    /// Live analysis has more to do on this position.
    bool isAnalysing() const;

    /// Both last until the position changes.
    WinSearch winSearch() const { return m_winSearch; }
    /// Both colours' stones up to the five, the mover's first.
    const std::vector<Point> &forcedWin() const { return m_forcedWin; }

    /// For its results, and to cancel it. Its changes come as this controller's changed() too.
    ReviewController &review() { return m_review; }
    const ReviewController &review() const { return m_review; }
    /// The node of each reviewed move, in order, or none if there is no review. The review goes
    /// when one of them is deleted.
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
    void setLive(bool isLive);
    void findForcedWin();
    /// Stops the search, or hides what it found.
    void dismissForcedWin();
    /// Of the document's current line, to its end.
    void startReview();
    /// Stops searching until resume().
    void suspend();
    void resume();

signals:
    void changed();
    /// The document holds another record. Comes before changed(), once all is consistent.
    void replaced();
    void ruleRefused();

private:
    void onDocumentChanged();
    void onReviewChanged();
    bool isReviewCurrent() const;
    void think();
    void solve();
    void analyse();

    AnalysisEffort m_effort;
    RecordDocument m_document;
    RecordKeeper m_keeper;
    quint64 m_recordNumber = 0; ///< The document's, when it last changed.
    Worker m_ruleChecker;

    EngineLease m_lease;
    bool m_isSuspended = true;
    gomoku::GameState m_position; ///< The one that the results below are for.
    bool m_isLive = false;
    int m_liveStage = 0;
    search::Analysis m_analysis;
    WinSearch m_winSearch = WinSearch::NotAsked;
    std::vector<Point> m_forcedWin;

    ReviewController m_review;
    std::optional<gomoku::Stone> m_playerColour;
    std::vector<gomoku::NodeId> m_reviewedNodes;
    std::optional<review::LineWalk> m_walk;
};

} // namespace lian

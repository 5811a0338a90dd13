#pragma once

#include "storage/SaveSlot.h"
#include "study/RecordDocument.h"
#include "study/RecordLoader.h"
#include "study/ReviewController.h"

#include <QTimer>

namespace lian {

/// The sizes of the analysis board's searches, in nodes.
struct AnalysisEffort
{
    std::int64_t live = 4'000'000; ///< The last and largest search of one position.
    std::int64_t forcedWin = 8'000'000;
    std::int64_t review = review::Judge::defaultNodes;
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
    /// Finishes a save that is under way, and keeps the draft.
    ~AnalysisController() override;

    /// For stepping and editing. Its changes come as this controller's changed() too.
    RecordDocument &document() { return m_document; }
    const RecordDocument &document() const { return m_document; }

    // Each of these replaces the document, so ask the user first if isModified().
    /// Shows the start of that game.
    void open(const LoadedFile &file, int game = 0);
    /// Shows the end of the main line. The record has no file, and counts as unmodified.
    void open(gomoku::Record record);
    void newBoard(gomoku::Rule rule, int size);
    /// Moves such as "h8i9g7", or the text of a record. Emits pasteFailed() or noticed() if need
    /// be.
    void paste(const QString &text);

    /// The moves on the board, such as "h8i9g7".
    QString moveString() const;

    /// The file that was opened or last saved; else empty.
    const QString &path() const { return m_path; }
    /// Whether Save may write to path(). If not, that would lose something, so ask for a name.
    bool canSaveInPlace() const { return m_isRewritable; }
    bool isModified() const { return m_savedVersion != m_document.version(); }
    /// A large draft is still being read, and the board should not take input.
    bool isRestoring() const { return m_restorer.isBusy(); }
    /// Emits saved() or saveFailed(). A .psq file has only the main line, so it is an export, which
    /// changes neither path() nor isModified().
    void save(const QString &path);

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

public slots:
    void setLive(bool isLive);
    void findForcedWin();
    /// Stops the search, or hides what it found.
    void dismissForcedWin();
    /// Of the document's current line, to its end.
    void startReview();
    /// Gives up the engine. Call it before another controller's resume().
    void suspend();
    void resume();

signals:
    void changed();
    void saved(const QString &path);
    /// `reason` is a translated sentence, here and below.
    void saveFailed(const QString &path, const QString &reason);
    /// The document is untouched.
    void pasteFailed(const QString &reason);
    /// Part of what was pasted has been left out.
    void noticed(const QString &text);

private:
    void replace(gomoku::Record record, gomoku::NodeId node, const QString &path = {},
                 bool isRewritable = false);
    void restoreDraft();
    void saveDraft();
    void onDocumentChanged();
    void onReviewChanged();
    bool isReviewCurrent() const;
    void clearReview();
    void think();
    void solve();
    void analyse();

    AnalysisEffort m_effort;
    RecordDocument m_document;
    QString m_path;
    bool m_isRewritable = false;
    std::optional<quint64> m_savedVersion = 0;
    int m_documentNumber = 0; ///< Counts replacements, so that a late save marks only its own.

    SaveSlot m_slot;
    QTimer m_draftTimer;
    quint64 m_draftVersion = 0;
    Worker m_restorer;

    Thinker m_thinker;
    bool m_isSuspended = true;
    gomoku::GameState m_position; ///< The one that the results below are for.
    bool m_isLive = false;
    int m_liveStage = 0;
    search::Analysis m_analysis;
    WinSearch m_winSearch = WinSearch::NotAsked;
    std::vector<Point> m_forcedWin;

    ReviewController m_review;
    std::vector<gomoku::NodeId> m_reviewedNodes;

    QThreadPool m_saver; ///< Not a Worker, because no save may be dropped for a later one.
};

} // namespace lian

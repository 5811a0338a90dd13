#pragma once

#include "storage/ArchivedGame.h"
#include "ui/analysis/RecordFlow.h"
#include "ui/analysis/RecordTools.h"
#include "ui/frame/BoardPage.h"
#include "ui/gomoku/GomokuDisplay.h"

class QSplitter;

namespace lian {

class CandidatesCard;
class CommentBox;
class HeadingCard;
class MoveListCard;
class RecordTabs;
class ReviewCard;
class TreeView;

/// One tab of the analysis board, where a Gomoku record is read, edited, analysed and reviewed.
class AnalysisPage : public BoardPage
{
    Q_OBJECT

public:
    AnalysisPage(Router &router, Workbench &bench, AnalysisController &analysis, Settings &settings,
                 Sounds &sounds);

    QString title() const override;
    CommandGroups tools() const override;
    bool takesInput() const override { return !m_analysis.keeper().isRestoring(); }

    // Each of these asks first if there are unsaved changes.
    void openFile(const QString &path) { m_records.openFile(path); }
    void review(const ArchivedGame &game);
    void analyse(const gomoku::Record &record);
    void paste();
    void afterAsking(const std::function<void()> &proceed) { m_records.afterAsking(proceed); }

signals:
    void tabChosen(lian::AnalysisController *tab);
    void closeRequested(lian::AnalysisController *tab);

protected:
    void refresh() override;
    void wheelEvent(QWheelEvent *event) override;

private:
    void arrange();
    void bindFileCommands();
    void bindEngineCommands();
    void bindBoardCommands();
    void connectEvents();
    void setUp(const std::function<void()> &change);
    void onPointActivated(Point point);
    void step(int moves);
    void pointAt(std::optional<Point> point);
    void onReviewFinished();
    GomokuMarks marks() const;
    void refreshHeading();
    std::optional<Message> ownMessage();

    AnalysisController &m_analysis;
    Workbench &m_bench;
    Settings &m_settings;
    // These two come before the display, whose model asks for marks().
    bool m_isSettingUp = false;
    std::optional<Point> m_pointedAt;
    RecordDocument &m_document;
    RecordFlow m_records;
    RecordTools m_tools;
    GomokuDisplay m_display;
    RecordTabs *m_tabs;
    TreeView *m_tree;
    CommentBox *m_comment;
    CandidatesCard *m_candidates;
    QSplitter *m_columns;
    QSplitter *m_rows;
    HeadingCard *m_heading;
    ReviewCard *m_reviewCard;
    MoveListCard *m_moveList;
    std::optional<gomoku::Foul> m_declinedFoul;
    int m_wheelTurn = 0; ///< Touchpads send a notch in many small parts.
};

} // namespace lian

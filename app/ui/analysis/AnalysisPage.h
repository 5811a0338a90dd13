#pragma once

#include "storage/ArchivedGame.h"
#include "study/AnalysisController.h"
#include "ui/analysis/RecordFlow.h"
#include "ui/frame/BoardPage.h"
#include "ui/gomoku/GomokuDisplay.h"

namespace lian {

class HeadingCard;
class MoveListCard;
class ReviewCard;

/// Where Gomoku records are read, edited, analysed and reviewed.
class AnalysisPage : public BoardPage
{
    Q_OBJECT

public:
    AnalysisPage(Router &router, AnalysisController &analysis, Settings &settings, Sounds &sounds);

    QString title() const override;
    CommandGroups tools() const override;
    bool takesInput() const override { return !m_analysis.keeper().isRestoring(); }

    // Each of these asks first if there are unsaved changes.
    void openFile(const QString &path) { m_records.openFile(path); }
    void review(const ArchivedGame &game);
    void paste();

protected:
    void refresh() override;
    void wheelEvent(QWheelEvent *event) override;

private:
    void bindFileCommands();
    void bindBoardCommands();
    void connectEvents();
    void setUp(const std::function<void()> &change);
    void onPointActivated(Point point);
    void step(int moves);
    void onReviewFinished();
    GomokuMarks marks() const;
    void refreshHeading();
    std::optional<Message> ownMessage();

    AnalysisController &m_analysis;
    const Settings &m_settings;
    bool m_isSettingUp = false; ///< Before the display, whose model asks for marks().
    RecordDocument &m_document;
    RecordFlow m_records;
    GomokuDisplay m_display;
    HeadingCard *m_heading;
    ReviewCard *m_reviewCard;
    MoveListCard *m_moveList;
    std::optional<gomoku::Foul> m_declinedFoul;
    int m_wheelTurn = 0; ///< Touchpads send a notch in many small parts.
};

} // namespace lian

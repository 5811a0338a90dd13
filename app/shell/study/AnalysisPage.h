#pragma once

#include "shell/BoardPage.h"
#include "shell/gomoku/GomokuDisplay.h"
#include "shell/study/RecordFlow.h"
#include "study/AnalysisController.h"
#include "study/ArchivedGame.h"
#include "study/Exercise.h"

namespace lian {

class HeadingCard;
class MoveListCard;
class ReviewCard;

/// Where Gomoku records are read, edited, analysed and reviewed.
class AnalysisPage : public BoardPage
{
    Q_OBJECT

public:
    explicit AnalysisPage(Services &services);

    AnalysisController &controller() { return m_analysis; }

    QString title() const override;
    std::vector<std::vector<Command>> tools() const override;
    bool takesInput() const override { return !m_analysis.keeper().isRestoring(); }
    void suspend() override;
    void resume() override { m_analysis.resume(); }

    // Each of these asks first if there are unsaved changes.
    void openFile(const QString &path) { m_records.openFile(path); }
    void review(const ArchivedGame &game);
    void paste();

signals:
    void playOnRequested(const lian::gomoku::GameState &position,
                         const lian::GomokuOptions &options);
    void retryRequested(const std::vector<lian::Exercise> &mistakes);

protected:
    void refresh() override;
    void wheelEvent(QWheelEvent *event) override;

private:
    void bindFileCommands();
    void bindBoardCommands();
    void connectEvents();
    void setUp(const std::function<void()> &change);
    void onPointActivated(Point point);
    void onReviewFinished();
    std::vector<Exercise> mistakes() const;
    void refreshHeading();
    std::optional<Message> ownMessage();

    AnalysisController m_analysis;
    RecordDocument &m_document;
    RecordFlow m_records;
    GomokuDisplay m_display;
    HeadingCard *m_heading;
    ReviewCard *m_reviewCard;
    MoveListCard *m_moveList;

    bool m_isSettingUp = false;
    std::optional<gomoku::Stone> m_playerColour; ///< In a game of the player's own.
    std::optional<gomoku::Foul> m_declinedFoul;
    int m_wheelTurn = 0; ///< Touchpads send a notch in many small parts.
};

} // namespace lian

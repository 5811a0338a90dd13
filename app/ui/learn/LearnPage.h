#pragma once

#include "study/PuzzleBook.h"
#include "ui/frame/Page.h"

class QBoxLayout;
class QLabel;
class QPushButton;

namespace lian {

class TileButton;

/// Everything that teaches Gomoku, with the player's progress and one next step.
class LearnPage : public Page
{
    Q_OBJECT

public:
    /// Precondition: the book is ready.
    LearnPage(Router &router, const PuzzleBook &book);

    QString title() const override { return tr("Learn Gomoku"); }
    CommandGroups tools() const override;

protected:
    void refresh() override;
    void changeEvent(QEvent *event) override;

private:
    QWidget *newNextStepCard();
    QWidget *newProgressCard();
    QWidget *newChapters();
    TileButton *newTile(Glyph glyph, QRgb colour);
    void chooseTheme();
    void refreshProgress();

    const PuzzleBook &m_book;
    QLabel *m_nextTitle = nullptr;
    QLabel *m_nextDetail = nullptr;
    QPushButton *m_start = nullptr;
    QLabel *m_rating = nullptr;
    QLabel *m_progress = nullptr;
    TileButton *m_rated;
    TileButton *m_themes;
    TileButton *m_daily;
    TileButton *m_repeats;
    std::vector<std::pair<const Lesson *, TileButton *>> m_lessons;
};

} // namespace lian

#pragma once

#include "storage/HighScores.h"
#include "ui/kit/Picture.h"

namespace lian {

class LevelButton;

/// A road that winds down through the chapters' sceneries, with a stop for each level.
class JourneyMap : public QWidget
{
    Q_OBJECT

public:
    JourneyMap(const HighScores &scores, Picture::Paint traveller);

    void refresh();
    /// The level that the journey has reached.
    QWidget *currentStop() const;

signals:
    void levelChosen(int level);
    /// It should be scrolled into view.
    void placeWanted(QPoint place);

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void hideEvent(QHideEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    int currentLevel() const;
    QRect bandOf(int chapter) const;
    QPointF placeOf(int level) const;
    QPainterPath roadTo(int level) const;
    const QPixmap &sceneryOf(int chapter);
    void paintSign(QPainter &painter, int chapter) const;
    void paintTraveller(QPainter &painter) const;

    const HighScores &m_scores;
    Picture::Paint m_traveller;
    std::vector<LevelButton *> m_stops;
    std::map<int, QPixmap> m_sceneries; ///< By chapter, while the map is in view.
    bool m_isNight = false;
};

} // namespace lian

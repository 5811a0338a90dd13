#pragma once

#include "study/ReviewController.h"

#include <QWidget>

namespace lian {

/// Black's winning chance through a game, as the dark part of a strip. Mistakes are dots on it.
class ReviewGraph : public QWidget
{
    Q_OBJECT

public:
    explicit ReviewGraph(const ReviewController &review);

    /// Counted from 0; -1 for none.
    void setCurrentMove(int move);

signals:
    void moveChosen(int move);

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override { mousePressEvent(event); }

private:
    QPointF placeOf(int move, double blackChance) const;

    const review::Review &m_review;
    const std::optional<review::Story> &m_story;
    int m_current = -1;
};

} // namespace lian

#pragma once

#include <QAbstractButton>

namespace lian {

/// One stop on the journey's map: the level's shape, its number and the stars won.
class LevelButton : public QAbstractButton
{
    Q_OBJECT

public:
    explicit LevelButton(int level);

    /// A locked level is disabled. `isNext` marks the one that the journey has reached.
    void setProgress(int stars, bool isNext);

protected:
    void paintEvent(QPaintEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void paintShape(QPainter &painter, const QRectF &area) const;

    int m_level;
    int m_stars = 0;
    bool m_isNext = false;
};

} // namespace lian

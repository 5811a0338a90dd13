#pragma once

#include <QAbstractButton>

namespace lian {

/// One stop on the journey's map: the level's number over the stars won.
class LevelButton : public QAbstractButton
{
    Q_OBJECT

public:
    /// Of the disc.
    static constexpr QPoint centre{35, 33};

    LevelButton(int level, QWidget *parent);

    void setProgress(int stars, bool isOpen);

protected:
    void paintEvent(QPaintEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    int m_level;
    int m_stars = 0;
};

} // namespace lian

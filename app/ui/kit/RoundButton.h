#pragma once

#include "ui/kit/look/Icons.h"
#include "views/art/Tween.h"

#include <QToolButton>

namespace lian {

/// An action as a bright disc, to lie on a picture. A number in the action's data is its badge.
class RoundButton : public QToolButton
{
    Q_OBJECT

public:
    RoundButton(QAction *action, Glyph glyph, int side);

    void setGlyph(Glyph glyph);
    void setColour(const QColor &colour);
    /// Marks it with a star and a minus sign.
    void setCostsStar(bool costs);
    /// Draws the eye to it for a moment.
    void bounce();

signals:
    void pointedAt(bool isPointedAt);

protected:
    void paintEvent(QPaintEvent *event) override;
    void enterEvent(QEnterEvent *event) override;
    void leaveEvent(QEvent *event) override;

private:
    Glyph m_glyph;
    QColor m_colour;
    bool m_costsStar = false;
    Tween m_bounce{[this] { update(); }};
};

} // namespace lian

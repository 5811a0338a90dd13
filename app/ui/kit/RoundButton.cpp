#include "ui/kit/RoundButton.h"

#include "ui/kit/Stars.h"
#include "views/art/Canvas.h"

#include <QAction>

#include <cmath>

namespace lian {

RoundButton::RoundButton(QAction *action, Glyph glyph, int side)
    : m_glyph(glyph)
{
    setDefaultAction(action);
    setFixedSize(side, side);
    setFocusPolicy(Qt::NoFocus); // Each has a key, and the board keeps the arrows.
    connect(action, &QAction::changed, this, qOverload<>(&QWidget::update));
}

void RoundButton::setGlyph(Glyph glyph)
{
    if (std::exchange(m_glyph, glyph) != glyph)
        update();
}

void RoundButton::setColour(const QColor &colour)
{
    if (std::exchange(m_colour, colour) != colour)
        update();
}

void RoundButton::setCostsStar(bool costs)
{
    if (std::exchange(m_costsStar, costs) != costs)
        update();
}

void RoundButton::bounce()
{
    m_bounce.play(std::chrono::milliseconds(900));
}

void RoundButton::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const qreal t = m_bounce.progress();
    const qreal side = width() * (0.86 + 0.13 * std::sin(t * 19) * (1 - t));
    const QRectF disc = squareAround(QRectF(rect()).center() - QPointF(0, isDown() ? 0 : 1), side);
    QColor colour = isEnabled() ? m_colour : mixed(m_colour, 0x9aa3ab, 0.8);
    if (isEnabled() && (underMouse() || m_bounce.isRunning()))
        colour = colour.lighter(115);

    fillRounded(painter, disc.translated(0, isDown() ? 0 : 2.5), side / 2, colour.darker(165));
    QLinearGradient sheen(disc.topLeft(), disc.bottomLeft());
    sheen.setStops({{0, mixed(colour, Qt::white, 0.22)}, {0.7, colour}});
    painter.setBrush(sheen);
    painter.setPen(isChecked() ? QPen(QColor(0xffe066), 3) : QPen(withAlpha(Qt::white, 0.85), 1.5));
    painter.drawEllipse(disc);
    paintGlyph(painter, scaledAboutCentre(disc, 0.6), isChecked() ? glyphWhenOn(m_glyph) : m_glyph,
               withAlpha(Qt::white, isEnabled() ? 1 : 0.65));

    constexpr qreal badgeSide = 20;
    painter.setFont(sizedFont(font(), 13, QFont::Bold));
    if (const QVariant count = defaultAction()->data(); count.isValid()) {
        const QRectF badge(width() - badgeSide, height() - badgeSide, badgeSide, badgeSide);
        fillRounded(painter, badge, badgeSide / 2, Qt::white);
        painter.setPen(colour.darker(165));
        painter.drawText(badge, Qt::AlignCenter | Qt::TextDontClip, count.toString());
    }
    if (m_costsStar && isEnabled()) {
        const QRectF tag(width() - 23, 0, 23, 14);
        fillRounded(painter, tag, 7, QColor(0x3a3340));
        painter.fillRect(QRectF(tag.left() + 3.5, 6.2, 5, 1.6), Qt::white);
        paintStar(painter, {tag.right() - 14, 1, 12, 12}, true);
    }
}

void RoundButton::enterEvent(QEnterEvent *event)
{
    emit pointedAt(true);
    QToolButton::enterEvent(event);
}

void RoundButton::leaveEvent(QEvent *event)
{
    emit pointedAt(false);
    QToolButton::leaveEvent(event);
}

} // namespace lian
